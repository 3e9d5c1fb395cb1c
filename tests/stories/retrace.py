"""Traces the snail talk's bug again, and writes the trace into the talk: retrace.py PROGRAM"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

TALK = Path("resources/talks/snail.kata")
BUG = """\
def snail(grid):
    out, n = [], len(grid)
    r, c, dr, dc = 0, 0, 0, 1
    while len(out) < n * n:
        out.append(grid[r][c])
        if not (0 <= r + dr < n and 0 <= c + dc < n):
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
    return out
"""

with tempfile.TemporaryDirectory() as scratch:
    folder, trace = Path(scratch, "snail"), Path(scratch, "laps.trace")
    subprocess.run([sys.argv[1], "start", "snail", "--language", "python", folder], check=True)
    (folder / "snail.py").write_text(BUG)
    traced = subprocess.run([sys.argv[1], "trace", folder, "count 3", "-o", trace])
    assert traced.returncode == 1
    text = trace.read_text().strip().replace("\n", "\n    ")

head = re.split(r',\n  "traces"|\n}\n$', TALK.read_text())[0]
TALK.write_text(f'{head},\n  "traces": {{\n    "laps": {text}\n  }}\n}}\n')
