import sys

from poker import winner

for line in sys.stdin:
    cards = line.split()
    print(winner(cards[:5], cards[5:]))
