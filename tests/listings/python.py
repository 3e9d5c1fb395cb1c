"""Runs the Python listings on one input, and prints the marks that they pass and their answer.

    python.py diamond LETTER | walk GRID | rotate GRID | poker CARDS|CARDS...
"""
import json
import sys
from collections import Counter
from pathlib import Path

LISTINGS = Path(__file__).resolve().parents[2] / "resources/listings/python"
sys.path += map(str, LISTINGS.iterdir())
MARKS = {(str(file), number + 2): line.split("@")[1] for file in LISTINGS.glob("*/*.py")
         for number, line in enumerate(file.read_text().splitlines()) if "# @" in line}
passed = []


def note(frame, event, _):
    if event == "line" and (mark := MARKS.get((frame.f_code.co_filename, frame.f_lineno))):
        passed.append(mark)
    return note


def best_five(hand, facts, category):
    if category in (4, 8):
        return [facts.straight_flush or facts.straight]
    values = [card.value for card in hand if category != 5 or card.suit == facts.flush]
    counts = Counter(values)
    grouped = sorted(values, key=lambda value: (counts[value], value), reverse=True)
    made = [1, 2, 4, 3, 5, 5, 5, 4][category]
    return (grouped[:made] + sorted(grouped[made:], reverse=True) + [0] * 5)[:5]


def poker(text):
    from examine import Card, examine
    from ladder import category_of
    from showdown import Contest, Ranked, showdown
    hands = [[Card("23456789TJQKA".index(card[0]) + 2, card[1]) for card in hand.split()]
             for hand in text.split("|")]
    facts = [examine(hand, True) for hand in hands]
    categories = [category_of(one) for one in facts]
    ranked = map(Ranked, categories, map(best_five, hands, facts, categories))
    return " ".join(map(str, categories + showdown(Contest(dict(enumerate(ranked))))))


def answer(name, text):
    if name == "diamond":
        return "\n".join(__import__("build").build(ord(text) - ord("A") + 1))
    if name == "poker":
        return poker(text)
    return " ".join(map(str, getattr(__import__(name), name)(json.loads(text))))


sys.settrace(note)
print(json.dumps({"answer": answer(*sys.argv[1:]), "marks": passed}))
