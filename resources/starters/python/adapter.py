"""Connects the kata's function to Katascope's score. Your own prints stay out of the answers."""

import os
import sys
import traceback
from collections.abc import Callable

_answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)


def _serve(answer: Callable[[str], str], case: str) -> str:
    try:
        return f"#katascope answer\n{answer(case)}\n#katascope end"
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return (f"#katascope crash\n{type(error).__name__}: {error}\n"
                f"at {place.filename}:{place.lineno}\n#katascope end")


def run(answer: Callable[[str], str]) -> None:
    serves = "--serve" in sys.argv
    if serves:
        print("#katascope ready", file=_answers, flush=True)
    for line in sys.stdin:
        case = line.strip()
        _answers.write((_serve(answer, case) if serves else answer(case)) + "\n")
        _answers.flush()
