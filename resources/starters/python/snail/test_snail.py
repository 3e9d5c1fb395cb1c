import unittest

from snail import snail


class SnailTest(unittest.TestCase):
    def test_one_cell(self):
        self.assertEqual(snail([[7]]), [7])
