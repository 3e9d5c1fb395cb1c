"""Checks every C++ file below the given folders: tidy.py BUILD FOLDER...

Each file that has changed since it last passed is compiled alone. Then clang-tidy runs.

Nearly all of clang-tidy's time goes into Qt's and the standard library's headers, so the files of
one folder are checked as one translation unit, and a folder that passed is not checked again until
something that it includes has changed. So names in unnamed namespaces are unique within a folder.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
# Debian has no Qt for MinGW, but its headers serve.
FOR_WINDOWS = ["--target=x86_64-w64-mingw32", "-idirafter/usr/include"]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "katascope-tidy"


def compile_flags(build: Path) -> dict[Path, list[str]]:
    """Each folder's flags, less GCC's precompiled header, which Clang cannot read."""
    flags: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        command = re.sub(r"-include \S+|-o \S+|-c \S+|-Winvalid-pch|-Werror", "", entry["command"])
        words = shlex.split(command.replace("-isystem ", "-isystem"))[1:]
        source = Path(entry["file"])
        united = source.parent.name == "Unity"
        for name in re.findall(r'#include "(.+)"', source.read_text()) if united else [source]:
            known = flags.setdefault(Path(name).parent, [])
            known += [word for word in words if word not in known]
    for folder in ("app/system", "tests/app"):
        flags[ROOT / folder / "windows"] = flags[ROOT / folder / "posix"] + FOR_WINDOWS
    return flags


def with_includes(files: list[Path]) -> list[Path]:
    found, pending = set(files), list(files)
    while pending:
        for name in re.findall(r'#include "(.+\.h)"', pending.pop().read_text()):
            if (header := ROOT / name).exists() and header not in found:
                found.add(header)
                pending.append(header)
    return sorted(found)


def stamp_of(inputs: list[Path]) -> Path:
    texts = "\0".join(path.read_text() for path in inputs)
    return PASSED / hashlib.sha256(texts.encode()).hexdigest()


def passes(command: list[str], subject: Path, stamp: Path) -> bool:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(f"FAILED {subject.relative_to(ROOT)}\n{done.stdout or done.stderr}", flush=True)
        return False
    PASSED.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    return True


def check(folder: Path, files: list[Path], flags: list[str], build: Path) -> bool:
    config = own if (own := folder / ".clang-tidy").exists() else ROOT / ".clang-tidy"
    rules = [Path(__file__), ROOT / ".clang-tidy", config]
    stamp = stamp_of(rules + with_includes(files))
    if stamp.exists():
        return True
    # The analyser looks into the files that a unit includes only if it has this name.
    unit = build / "tidy" / folder.relative_to(ROOT) / "UnifiedSource.cpp"
    unit.parent.mkdir(parents=True, exist_ok=True)
    unit.write_text("".join(f'#include "{path}"\n' for path in files))
    if folder.name == "windows":  # No build has run moc for these.
        for path in files:
            (unit.parent / f"{path.stem}.moc").touch()
        flags = [*flags, f"-I{unit.parent}"]
    # -w: the compiler's own warnings are the build's business.
    shallow = ["-Xclang", "-analyzer-config", "-Xclang", "mode=shallow"]
    return passes([TIDY, "--quiet", f"--config-file={config}", str(unit), "--", *flags, *shallow,
                   "-w"], folder, stamp)


def compiles_alone(file: Path, flags: list[str]) -> bool:
    """Without the precompiled header and its neighbours, which would hide a missing include."""
    stamp = stamp_of([path for path in (file, file.with_suffix(".h")) if path.exists()])
    return stamp.exists() or passes(
        ["c++", "-fsyntax-only", "-w", "-xc++", *flags, str(file)], file, stamp)


def main(build: Path, roots: list[str]) -> int:
    flags = compile_flags(build)
    folders: dict[Path, list[Path]] = defaultdict(list)
    for path in sorted({path for root in roots for path in (ROOT / root).rglob("*.cpp")}):
        folders[path.parent].append(path)
    if unbuilt := sorted(str(folder) for folder in folders.keys() - flags.keys()):
        sys.exit(f"No target compiles the files in: {', '.join(unbuilt)}")
    files = [file for folder in folders if folder.name != "windows"  # ./dev portable does those.
             for file in sorted(folder.iterdir()) if file.suffix == ".cpp"
             or (file.suffix == ".h" and not file.with_suffix(".cpp").exists())]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        alone = list(pool.map(lambda file: compiles_alone(file, flags[file.parent]), files))
        print(f"{sum(alone)} of {len(alone)} files compile alone", flush=True)
        results = list(pool.map(lambda f: check(f, folders[f], flags[f], build), folders))
    print(f"clang-tidy: {sum(results)} of {len(results)} folders are clean")
    return 0 if all(alone + results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
