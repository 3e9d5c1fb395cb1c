"""Compiles what must not depend on Linux or on GCC's library, a folder at a time.

Debian has no Qt for MinGW. Its headers are those of every system, and nothing here is linked.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "portable"
FLAGS = ["-std=c++20", f"-I{ROOT}", "-c", "-MD", "-Werror", "-Wall", "-Wextra", "-Wpedantic",
         "-Wno-missing-field-initializers"]
MINGW = ["x86_64-w64-mingw32-g++-posix", "-Wa,-mbig-obj", "-Wno-subobject-linkage",
         "-idirafter", "/usr/include"]
CLANG = ["clang++-19", "-stdlib=libc++"]


def qt_headers() -> list[str]:
    words = subprocess.check_output(["pkgconf", "--cflags-only-I", "Qt6Core"], text=True).split()
    return [word.replace("-I", "-isystem", 1) for word in words]


def compiles(compiler: list[str], folder: Path) -> bool:
    unit = BUILD / compiler[0] / folder.relative_to(ROOT) / "unit.cpp"
    unit.parent.mkdir(parents=True, exist_ok=True)
    unit.write_text("".join(f'#include "{path}"\n' for path in sorted(folder.glob("*.cpp"))))
    command = ["ccache", *compiler, *FLAGS, str(unit), "-o", str(unit.with_suffix(".o"))]
    done = subprocess.run(command, capture_output=True, text=True, check=False,
                          env={**os.environ, "CCACHE_DEPEND": "1"})
    if done.returncode != 0:
        print(f"FAILED {folder.relative_to(ROOT)} with {compiler[0]}\n{done.stderr}", flush=True)
    return done.returncode == 0


def main() -> int:
    core = sorted({path.parent for path in (ROOT / "core").rglob("*.cpp")})
    work = [(compiler, folder) for compiler in (MINGW, CLANG) for folder in core]
    work += [(MINGW + qt_headers(), ROOT / name) for name in ("app/system", "app/system/windows")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda job: compiles(*job), work))
    print(f"{sum(results)} of {len(results)} folders compile")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
