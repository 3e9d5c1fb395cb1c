import unittest

from poker import winner


class PokerTest(unittest.TestCase):
    def test_higher_card_wins(self):
        black = "2H 3D 5S 9C KD".split()
        white = "2C 3H 4S 8C AH".split()
        self.assertEqual(winner(black, white), "White")
