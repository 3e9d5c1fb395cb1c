"""Traces Python with sys.settrace. Python loads a module of this name as it starts."""

from __future__ import annotations

import contextlib
import enum
import functools
import itertools
import json
import os
import sys
import types
from collections import deque
from collections.abc import Iterable
from typing import Any, TextIO

MOST_EVENTS = 60_000
MOST_LINES = 20_001
DEEPEST = 250
MORE = {"word": "…"}
HIDDEN = set(os.environ["KATASCOPE_HIDDEN"].splitlines())
LIBRARIES = (os.path.dirname(os.path.realpath(os.__file__)) + os.sep, os.path.dirname(__file__))
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
NO_DATA = (types.ModuleType, types.FunctionType, types.BuiltinFunctionType, type)


@functools.lru_cache(maxsize=None)
def own_path(name: str) -> str:
    path = os.path.realpath(name)
    is_library = path.startswith(LIBRARIES) or "-packages" + os.sep in path
    return "" if is_library or path in HIDDEN or not os.path.isfile(path) else path


def is_traced(frame: types.FrameType) -> bool:
    return bool(own_path(frame.f_code.co_filename)) and frame.f_code.co_name not in COMPREHENSIONS


def fields_of(value: object) -> dict[str, object]:
    """Read through the built-in descriptors alone, so that no property runs."""
    fields: dict[str, object] = {}
    for base in type(value).__mro__:
        for name, member in vars(base).items():
            if issubclass(type(member), types.GetSetDescriptorType) and name == "__dict__":
                fields.update(member.__get__(value))
            elif issubclass(type(member), types.MemberDescriptorType):
                try:
                    fields[name] = member.__get__(value)
                except AttributeError:
                    continue
    return fields


class Encoder:
    """For one value. It calls methods of the built-in types only, and never a subclass's."""

    def __init__(self) -> None:
        self.room = 1100
        self.open: list[int] = []

    def all(self, values: Iterable[Any]) -> list[object]:
        items = list(itertools.islice(values, max(self.room, 0) + 1))
        if items and set(map(type, items)) == {int} and max(max(items), -min(items)) < 1e15:
            self.room -= len(items)
            return items if self.room >= 0 else [*items[:-1], MORE]
        encoded: list[object] = []
        for item in items:
            if self.room <= 0:
                return [*encoded, MORE]
            encoded.append(self.one(item))
        return encoded

    def one(self, value: Any) -> object:
        self.room -= 1
        kind = type(value)
        if value is None or kind in (bool, float, range):
            return {"word": repr(value)}
        if issubclass(kind, enum.Enum):
            return {"word": f"{kind.__name__}.{fields_of(value).get('_name_')}"}
        if issubclass(kind, int):
            return {"word": int.__repr__(value) if int.bit_length(value) < 300 else "…"}
        if issubclass(kind, str):
            return str.__getitem__(value, slice(6000)).encode(errors="replace").decode()
        if id(value) in self.open or len(self.open) == 5:
            return MORE
        self.open.append(id(value))
        encoded = self.compound(value, kind)
        self.open.pop()
        return encoded

    def compound(self, value: Any, kind: type) -> object:
        if issubclass(kind, dict):
            return {"brackets": "{}", "keys": Encoder().all(dict.keys(value)),
                    "values": self.all(dict.values(value))}
        for base, brackets in BRACKETS.items():
            if issubclass(kind, base):
                names = vars(kind).get("_fields", ())
                return {"brackets": brackets, "values": self.all(base.__iter__(value)),
                        "name": kind.__name__ if names else "", "keys": list(names)}
        if not own_path(getattr(sys.modules.get(kind.__module__), "__file__", None) or ""):
            return {"word": f"<{kind.__name__}>"}
        fields = fields_of(value)
        return {"brackets": "()", "name": kind.__name__, "keys": list(fields),
                "values": self.all(fields.values())}


class Tracer:
    def __init__(self) -> None:
        self.events: TextIO | None = None
        self.count = self.lines = 0
        self.last: dict[str, object] = {}
        self.raising: types.FrameType | None = None

    def on_call(self, frame: types.FrameType, _event: str, _value: Any) -> Any:
        if not is_traced(frame):
            return None
        if self.events is None:
            # A Python that this one starts is not traced.
            self.events = open(os.environ.pop("KATASCOPE_EVENTS"), "w", 1, "utf-8")
        return self.on_event

    def on_event(self, frame: types.FrameType, event: str, value: Any) -> Any:
        if event == "line":
            self.raising = None
            self.lines += 1
            self.write(frame, {"is": "line"})
        elif event == "return" and self.raising is not frame:
            self.write(frame, {"is": "ends"} if value is None
                       else {"is": "ends", "value": Encoder().one(value)})
        elif event == "exception" and value[0] not in (StopIteration, GeneratorExit):
            self.raising = frame
            words = [one for one in getattr(value[1], "args", ()) if type(one) is str]
            self.write(frame, {"is": "raises", "value": ": ".join([value[0].__name__, *words])})
        return self.on_event

    def variables_of(self, frame: types.FrameType) -> dict[str, object]:
        used = {name: frame.f_globals[name] for name in frame.f_code.co_names
                if name in frame.f_globals}
        variables = {}
        for name, value in itertools.islice({**frame.f_locals, **used}.items(), 100):
            if not name.startswith("__") and not issubclass(type(value), NO_DATA):
                encoded = Encoder().one(value)
                variables[name] = None if self.last.get(name) == encoded else encoded
                self.last[name] = encoded
        return variables

    def write(self, frame: types.FrameType, event: dict[str, object]) -> None:
        assert self.events is not None
        depth = 0
        caller: types.FrameType | None = frame
        while caller is not None:
            depth += is_traced(caller)
            caller = caller.f_back
        name = frame.f_code.co_name
        event.update(file=own_path(frame.f_code.co_filename), line=frame.f_lineno, depth=depth,
                     function="" if name == "<module>" else name.strip("<>"),
                     variables=self.variables_of(frame),
                     printed=os.path.getsize(os.environ["KATASCOPE_PRINTED"]))
        self.events.write(json.dumps(event) + "\n")
        self.count += 1
        if self.count == MOST_EVENTS or self.lines > MOST_LINES or depth == DEEPEST:
            self.events.write('{"is": "limit"}\n')
            os._exit(0)


# This file has taken the place of any other of its name.
sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
this_module = sys.modules.pop(__name__)
with contextlib.suppress(ImportError):
    __import__(__name__)
sys.modules[__name__] = this_module
if "KATASCOPE_EVENTS" in os.environ:
    sys.settrace(Tracer().on_call)
