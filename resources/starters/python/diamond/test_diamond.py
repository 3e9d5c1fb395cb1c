import unittest

from diamond import diamond


class DiamondTest(unittest.TestCase):
    def test_a_stands_alone(self):
        self.assertEqual(diamond("A"), ["A"])
