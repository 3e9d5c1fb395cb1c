"""Colours the code that ships, at build time, so that showing it starts no process.

embed.py sources OUT.cpp ROOT FILE...   defines embeddedSource() over the files
embed.py stories OUT.json FILE...       lists the colours of the stories' files, by a digest
"""

import hashlib
import json
import sys
from pathlib import Path

from colour import colours_of


def sources(root: Path, files: list[Path]) -> str:
    code = ['#include "core/kata/Listing.h"',
            "katascope::EmbeddedSource katascope::embeddedSource(std::string_view path) {"]
    for file in files:
        text = file.read_text(encoding="utf-8")
        code.append(f'if (path == "{file.relative_to(root).as_posix()}") return '
                    f'{{R"embedded({text})embedded", R"({colours_of(file.name, text)})"}};')
    return "\n".join([*code, "return {};", "}", ""])


def stories(files: list[Path]) -> str:
    known: dict[str, str] = {}
    for file in files:
        for chapter in json.loads(file.read_bytes())["chapters"]:
            for name, lines in chapter.get("files", {}).items():
                text = "\n".join(lines or [])
                known[hashlib.sha1(f"{name}\n{text}".encode()).hexdigest()] = colours_of(name, text)
    return json.dumps(known)


if __name__ == "__main__":
    output, *paths = map(Path, sys.argv[2:])
    made = sources(paths[0], paths[1:]) if sys.argv[1] == "sources" else stories(paths)
    output.write_text(made, encoding="utf-8")
