"""Connects the kata's function to Katascope's score. Your own prints stay out of the answers."""

import os
import sys
import traceback
from collections.abc import Callable

_cases = os.fdopen(os.dup(0), encoding="utf-8")
_answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)


def _own_calls(error: BaseException) -> list[traceback.FrameSummary]:
    return [call for call in traceback.extract_tb(error.__traceback__)
            if call.filename.startswith(os.path.dirname(__file__))
            and os.path.basename(call.filename) not in ("adapter.py", "solve.py")]


def _ask(answer: Callable[[str], str], case: str) -> str:
    try:
        return answer(case)
    except TypeError as error:
        if _own_calls(error):
            raise
        raise TypeError("Does your function return its answer, as a list?") from None


def _serve(answer: Callable[[str], str], case: str) -> str:
    try:
        return f"#katascope answer\n{_ask(answer, case)}\n#katascope end"
    except (Exception, SystemExit) as error:
        place = "".join(f"\nat {call.filename}:{call.lineno}" for call in _own_calls(error)[-1:])
        return f"#katascope crash\n{type(error).__name__}: {error}{place}\n#katascope end"


def run(answer: Callable[[str], str]) -> None:
    serves = "--serve" in sys.argv
    if serves:
        print("#katascope ready", file=_answers, flush=True)
    for line in _cases:
        case = line.strip()
        _answers.write((_serve(answer, case) if serves else _ask(answer, case)) + "\n")
        _answers.flush()
