"""Traces C++ and Rust. gdb runs it, with the program loaded."""

from __future__ import annotations

import functools
import json
import linecache
import os
import re
import shutil
import sys
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import gdb

sys.path.insert(0, os.path.dirname(__file__))
from values import Encoder  # noqa: E402

MOST_EVENTS = 20_000
DEEPEST = 250
HIDDEN = set(os.environ["KATASCOPE_HIDDEN"].splitlines())
COMPILERS_OWN = re.compile(r"_GLOBAL__|__static_initialization|__cxx_global")


@functools.lru_cache(maxsize=None)
def own_path(name: str) -> str:
    path = os.path.realpath(name)
    is_library = re.search(r"^/(usr|rustc)/|/\.(cargo|rustup)/|/lib/gcc/|/sysroot/", path)
    return "" if is_library or path in HIDDEN or not os.path.isfile(path) else path


def path_of(frame: Any) -> str:
    table = frame.find_sal().symtab
    return own_path(table.fullname()) if table else ""


def caller_of(frame: Any) -> int:
    older = frame.older()
    return 0 if older is None else int(older.read_register("sp"))


def lines_by_function() -> dict[int, dict[int, int]]:
    """The line at each address of the user's own code, under its function's address."""
    functions: dict[int, dict[int, int]] = defaultdict(dict)
    sources = gdb.execute("info sources", to_string=True)
    listed = re.findall(r"(?:^|, )(/.*?)(?=, /|$)", sources, re.M)
    for path in {name for name in listed if own_path(name)}:
        with open(path, "rb") as source:
            count = len(source.readlines())
        for line in range(1, count + 1):
            try:
                places = gdb.decode_line(f"'{path}':{line}")[1] or ()
            except gdb.error:
                continue
            for place in places:
                if place.pc and not any(place.pc in lines for lines in functions.values()):
                    note_lines(place.symtab, functions)
    return functions


def note_lines(table: Any, functions: dict[int, dict[int, int]]) -> None:
    for entry in table.linetable():
        block = gdb.block_for_pc(entry.pc) if entry.line and entry.pc else None
        while block is not None and block.function is None:
            block = block.superblock
        if block is not None and not COMPILERS_OWN.match(block.function.name):
            functions[block.start][entry.pc] = entry.line


class Hook(gdb.Breakpoint):  # type: ignore[misc]
    """The libraries between two of these run at full speed."""

    def __init__(self, place: str, action: Callable[[], bool]) -> None:
        super().__init__(place, internal=True)
        self.action = action

    def stop(self) -> bool:
        try:
            return self.action()
        except Exception:  # One frame that cannot be read must not look like a crash.
            return False


class Tracer:
    def __init__(self) -> None:
        self.events = open(os.environ["KATASCOPE_EVENTS"], "w", 1, "utf-8")
        self.count = 0
        self.entered = 0
        self.place = (0, 0, 0)
        self.ending: set[tuple[int, int]] = set()
        self.result_at: dict[int, Any] = {}
        self.last: dict[str, object] = {}
        self.declared: set[tuple[str, int]] = set()

    def on_entry(self) -> bool:
        frame = gdb.newest_frame()
        self.entered = frame.pc()
        if frame.architecture().name() == "i386:x86-64":
            self.result_at[caller_of(frame)] = frame.read_register("rdi")
        return False

    def on_line(self, start: int, last: int) -> bool:
        frame = gdb.newest_frame()
        is_new, self.entered = self.entered == start, 0
        before, self.place = self.place, (
            int(frame.read_register("sp")), frame.find_sal().line, frame.pc())
        call = (self.place[0], start)
        self.ending -= {call} if is_new else set()
        # After the closing brace has begun, the variables are being destroyed.
        if call in self.ending:
            return False
        if self.place[1] == last and linecache.getline(path_of(frame), last).strip() == "}":
            self.ending.add(call)
        if is_new or before[:2] != self.place[:2] or before[2] >= self.place[2]:
            self.write({"is": "enters" if is_new else "line"})
        return self.count >= MOST_EVENTS

    def value_of(self, symbol: Any, frame: Any) -> Any:
        """Rust builds the variable that it returns in the caller's place, and does not say so."""
        value = symbol.value(frame)
        if value.is_optimized_out and str(symbol.type) == str(frame.function().type.target()):
            address = self.result_at.get(caller_of(frame))
            return value if address is None else address.cast(symbol.type.pointer()).dereference()
        return value

    def variables_of(self, frame: Any) -> dict[str, object]:
        frame.select()
        line = frame.find_sal().line
        symbols = {}
        block = frame.block()
        while block is not None:
            # Until its line has run, a variable holds whatever was in its place.
            symbols.update({
                one.name: one for one in block if one.name not in symbols and (
                    one.is_argument or one.is_variable and (
                        0 < one.line < line or (one.name, one.line) in self.declared))})
            block = None if block.function else block.superblock
        self.declared = {(name, one.line) for name, one in symbols.items() if one.line <= line}
        variables = {}
        for name, symbol in sorted(symbols.items(), key=lambda pair: int(pair[1].line)):
            if name and not name.startswith("__"):
                encoded = Encoder().one(self.value_of(symbol, frame))
                variables[name] = None if self.last.get(name) == encoded else encoded
                self.last[name] = encoded
        return variables

    def write(self, event: dict[str, object]) -> None:
        frames = []
        frame = gdb.newest_frame()
        while frame is not None:
            frames += [frame] if path_of(frame) else []
            frame = frame.older()
        if frames:
            name = re.sub(r"\[abi:\w+\]|[<(].*", "", frames[0].name() or "").split("::")[-1]
            event.update(file=path_of(frames[0]), line=frames[0].find_sal().line, depth=len(frames),
                         function="lambda" if re.match(r"operator$|\{|$", name) else name,
                         variables=self.variables_of(frames[0]),
                         printed=os.path.getsize(os.environ["KATASCOPE_PRINTED"]))
            self.events.write(json.dumps(event) + "\n")
            self.count = self.count + 1 if len(frames) < DEEPEST else MOST_EVENTS

    def watch(self, start: int, lines: dict[int, int]) -> None:
        addresses = sorted(lines)
        # The arguments are not in place until the function's first line is over.
        body = next((at for at in addresses if lines[at] != lines[addresses[0]]), None)
        Hook(f"*{start}", self.on_entry)
        for address in addresses[1:]:
            if body is None or address >= body:
                Hook(f"*{address}", lambda: self.on_line(start, max(lines.values())))

    def run(self) -> None:
        for start, lines in lines_by_function().items():
            self.watch(start, lines)
        Hook("rust_panic", lambda: True)
        stops: list[Any] = []
        gdb.events.stop.connect(stops.append)
        gdb.execute("continue")
        if self.count >= MOST_EVENTS:
            self.events.write('{"is": "limit"}\n')
        elif stops and gdb.selected_inferior().pid:
            self.write({"is": "raises", "value": getattr(stops[-1], "stop_signal", "a panic")})


def start() -> None:
    for setting in ("may-call-functions off", "breakpoint always-inserted on", "confirm off",
                    "breakpoint pending on", "displaced-stepping off"):
        gdb.execute(f"set {setting}")
    if shutil.which("stdbuf"):
        # Or what a line prints would wait in a buffer.
        gdb.execute("set exec-wrapper stdbuf -o0")
    gdb.execute("starti", to_string=True)
    # The program keeps the streams, and gdb's own remarks stay out of them.
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    Tracer().run()


start()
