"""Tries every limit just under and just over, with caps on memory and time: limits.py PROGRAM"""

import base64
import json
import math
import os
import resource
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

MB = 1 << 20
MOST_MEMORY, MOST_SECONDS, MOST_SECONDS_TO_REFUSE = 1024 * MB, 120, 5


@dataclass
class Limit:
    name: str
    most: int
    arguments: Callable[[int], list[str]]
    named_in_refusal: str
    accepted_with: int = 0
    refused_with: int = 2


def written(name: str, text: str) -> str:
    Path(name).write_text(text)
    return name


def solving(kata: str, text: str, size: int = 0) -> list[str]:
    return ["solve", kata, "--file", written("input", text.ljust(size))]


def talk(slides: int, size: int = 0) -> list[str]:
    text = json.dumps({"format": 1, "slides": [{"title": "One"}] * slides})
    return ["export", written("talk.kata", text.ljust(size)), "--slide", "1", "-o", "talk.png"]


def story(chapters: int, size: int = 0, file_size: int = 1) -> list[str]:
    first = {"title": "One", "files": {"a.txt": ["x" * (file_size - 1)]}}
    text = json.dumps({"format": 1, "chapters": [first] + [{"title": "More"}] * (chapters - 1)})
    return ["story", written("long.story", text.ljust(size))]


def trace(steps: int, size: int = 0) -> list[str]:
    text = json.dumps({"format": 1, "kata": "diamond", "input": "A", "expected": "A", "actual": "A",
                       "verdict": "right", "steps": [{}] * steps})
    return ["export", written("long.trace", text.ljust(size)), "-o", "trace.png"]


def dojo(stories: int) -> list[str]:
    text = json.dumps({"format": 1, "chapters": [{"title": "One"}]})
    return ["dojo", "--json", *(written(f"pair-{at}.story", text) for at in range(stories))]


def cases(count: int, size: int = 0) -> list[str]:
    text = json.dumps([{"input": str(at), "expected": str(at)} for at in range(count)])
    return ["check", "--cases", written("cases.json", text.ljust(size)), "--", "cat"]


def pictured(pixels: int) -> list[str]:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = math.ceil(pixels / 8000)
    png = (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 8000, rows, 1, 0, 0, 0, 0))
           + chunk(b"IDAT", zlib.compress(bytes(1001 * rows))) + chunk(b"IEND", b""))
    return ["verify", written("talk.kata", json.dumps({
        "format": 2, "images": {"a.png": base64.b64encode(png).decode()},
        "slides": [{"title": "One", "text": "![Black](a.png)"}]}))]


def snail_export(last_step: int, output: str, *flags: str) -> list[str]:
    return ["export", "snail", "count 200", "--steps", f"0-{last_step}", "--size", "64x36",
            "--no-code", "--no-variables", "-o", output, *flags]


def printing(size: int) -> list[str]:
    script = f"import sys; sys.stdout.write('A'.ljust({size}, '\\n'))"
    return ["check", "diamond", "--", sys.executable, "-c", script]


def practice(files: int, size: int) -> list[str]:
    folder = Path(tempfile.mkdtemp(dir="."))
    setup = (folder / "katascope.json").write_text('{"test": "true"}')
    for number in range(1, files):
        (folder / str(number)).write_bytes(bytes(max(0, size - setup)))
    return ["watch", str(folder), "--once"]


LIMITS = [
    Limit("steps of a trace", 20_000, trace, "20,000"),
    Limit("bytes of a trace", 64 * MB, lambda size: trace(1, size), "64 MB"),
    Limit("input, in bytes", 256 * MB, lambda n: solving("diamond", "A", n), "256 MB"),
    Limit("grid, by its side", 4000, lambda n: ["solve", "snail", f"count {n}"], "16"),
    Limit("typed grid, by its side", 4000, lambda n: solving("snail", ("7 " * n + "\n") * n), "16"),
    Limit("cell, in characters", 200, lambda n: solving("snail", "é" * n), "200"),
    Limit("depth of lists", 2, lambda n: solving("snail", "[" * n + "1" + "]" * n), "two"),
    Limit("hands in a deal", 23, lambda n: solving("poker", " | ".join(["As"] * n)), "23"),
    Limit("deal, in characters", 10_000, lambda n: solving("poker", "As".ljust(n - 2) + "Kd"), "10,000"),
    Limit("talk, in bytes", 16 * MB, lambda n: talk(1, n), "16 MB"),
    Limit("slides in a talk", 1000, talk, "1,000"),
    Limit("image, in pixels", 40_000_000, pictured, "40 million", refused_with=1),
    Limit("story, in bytes", 64 * MB, lambda n: story(1, n), "64 MB"),
    Limit("chapters in a story", 2000, story, "2,000"),
    Limit("file in a story, in bytes", 256 * 1024, lambda n: story(1, 0, n), "256 KB"),
    Limit("stories in a dojo", 50, dojo, "50"),
    Limit("cases", 2000, cases, "2,000"),
    Limit("cases, in bytes", 16 * MB, lambda n: cases(1, n), "16 MB"),
    Limit("files in a practice", 2000, lambda n: practice(n, 0), "2,000"),
    Limit("practice, in bytes", 256 * MB, lambda n: practice(2, n), "256 MB"),
    Limit("export's width", 7680, lambda n: ["export", "diamond", "--size", f"{n}x4320", "-o", "a.png"], "7680"),
    Limit("export's height", 4320, lambda n: ["export", "diamond", "--size", f"7680x{n}", "-o", "a.png"], "4320"),
    Limit("pages", 2000, lambda n: snail_export(n - 1, "a.pdf"), "2,000"),
    Limit("slides of a PPTX", 2000, lambda n: snail_export(n - 1, "a.pptx"), "2,000"),
    Limit("files", 2000, lambda n: snail_export(n - 1, "%d.png"), "2,000"),
    # The program is wrong from B on, so it fails either way. Only the verdict differs.
    Limit("checked output, in bytes", 16 * MB, printing, "16 MB", accepted_with=1, refused_with=1),
]


def cap_resources() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def attempt(program: str, arguments: list[str], seconds: int) -> tuple[int | None, str]:
    """The exit code, or None after a time-out, and the end of what was printed."""
    with open("printed", "w+b") as printed:
        try:
            code = subprocess.run([program, *arguments], stdout=printed, stderr=printed, check=False,
                                  timeout=seconds, preexec_fn=cap_resources).returncode
        except subprocess.TimeoutExpired:
            return None, "timed out"
        printed.seek(max(0, printed.tell() - 2000))
        return code, printed.read().decode(errors="replace")


def holds(program: str, limit: Limit, amount: int) -> bool:
    over = amount > limit.most
    arguments = limit.arguments(amount)
    start = time.monotonic()
    code, printed = attempt(program, arguments, MOST_SECONDS_TO_REFUSE if over else MOST_SECONDS)
    if over:
        right = code == limit.refused_with and limit.named_in_refusal in printed
    else:
        right = code == limit.accepted_with and (code == 0 or limit.named_in_refusal not in printed)
    print(f"{'ok  ' if right else 'FAIL'} {limit.name}: {amount:,} is {'refused' if over else 'taken'}"
          f" in {time.monotonic() - start:.2f} s{'' if right else f', exit {code}: {printed[-300:]}'}")
    return right


def frame_limit(program: str) -> Limit:
    """Frames follow from the pace of the steps, so the last step that fits is searched for."""
    def animation(last_step: int) -> list[str]:
        return snail_export(last_step, "a.gif", "--speed", "1")

    fits, too_many = 0, 40_000
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        if "20,000" in attempt(program, animation(middle), 1)[1]:
            too_many = middle
        else:
            fits = middle
    return Limit("20,000 frames, by the last step", fits, animation, "--speed")


def main(program: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        results = [holds(program, limit, amount) for limit in [*LIMITS, frame_limit(program)]
                   for amount in (limit.most, limit.most + 1)]
    print(f"{sum(results)} passed, {results.count(False)} failed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(str(Path(sys.argv[1]).resolve())))
