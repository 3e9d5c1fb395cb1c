"""Asks Katascope for the answers of the kata's function."""

from __future__ import annotations

import json
import os
import time
import traceback
import uuid
from collections.abc import Callable
from typing import Any


def _ask(case: str) -> list[str]:
    path = os.path.join(os.environ["KATASCOPE_ASK"], uuid.uuid4().hex)
    who = " ".join(frame.f_code.co_name for frame, _ in traceback.walk_stack(None))
    with open(path, "w", encoding="utf-8") as file:
        file.write(f"{who}\n{case}")
    os.rename(path, path + ".ask")
    while not os.path.exists(path + ".reply"):
        time.sleep(0.0005)
    with open(path + ".reply", encoding="utf-8") as file:
        return file.read().splitlines()


def numbers(lines: list[str]) -> list[Any]:
    return [json.loads(word) for word in " ".join(lines).split()]


def standing_in(own: Callable[..., Any], case_of: Callable[..., str],
                answer_of: Callable[[list[str]], Any]) -> Callable[..., Any]:
    def function(*given: Any, **named: Any) -> Any:
        try:
            case = str(case_of(*given, **named))
        except TypeError:
            case = ""
        kind, *lines = _ask(case)
        if kind == "crash":
            raise RuntimeError("This wrong solution crashes here.")
        return own(*given, **named) if kind == "own" else answer_of(lines)
    return function
