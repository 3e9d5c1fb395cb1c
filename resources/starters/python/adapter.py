"""Connects the kata's function to Katascope's score. Your own prints stay out of the answers."""

import os
import sys
import traceback
from collections.abc import Callable

_cases = os.fdopen(os.dup(0), encoding="utf-8")
_answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)


def _serve(answer: Callable[[str], str], case: str) -> str:
    try:
        return f"#katascope answer\n{answer(case)}\n#katascope end"
    except (Exception, SystemExit) as error:
        folder = os.path.dirname(__file__)
        calls = [call for call in traceback.extract_tb(error.__traceback__)[2:]
                 if call.filename.startswith(folder)]
        place = (f"at {calls[-1].filename}:{calls[-1].lineno}" if calls
                 else "Does your function return its answer, as a list?")
        return f"#katascope crash\n{type(error).__name__}: {error}\n{place}\n#katascope end"


def run(answer: Callable[[str], str]) -> None:
    serves = "--serve" in sys.argv
    if serves:
        print("#katascope ready", file=_answers, flush=True)
    for line in _cases:
        case = line.strip()
        _answers.write((_serve(answer, case) if serves else answer(case)) + "\n")
        _answers.flush()
