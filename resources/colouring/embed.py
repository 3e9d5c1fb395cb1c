"""Colours the code that ships, at build time, so that showing it starts no process.

embed.py sources OUT.cpp ROOT FILE...   defines embeddedSource() and listingLanguages()
embed.py stories OUT.json FILE...       lists the colours of the stories' files, by a digest
"""

import hashlib
import json
import sys
from pathlib import Path

from colour import colours_of, lexer_for


def key_of(root: Path, file: Path) -> str:
    if file.parent.name == "shown":
        return f"cpp:{file.parent.parent.name}/{file.stem.lower()}"
    if file.is_relative_to(root):
        return file.relative_to(root).as_posix()
    return f"{file.parent.parent.name}:{file.parent.name}/{file.stem.lower()}"


def sources(root: Path, files: list[Path]) -> str:
    code = ['#include "core/kata/Listing.h"', "namespace katascope {",
            "EmbeddedSource embeddedSource(std::string_view path) {"]
    languages = {"cpp"}
    for file in files:
        text = file.read_text(encoding="utf-8")
        key = key_of(root, file)
        languages.update(key.split(":")[:-1])
        code.append(f'if (path == "{key}") return '
                    f'{{R"embedded({text})embedded", R"({colours_of(file.name, text)})"}};')
    titles = ", ".join(f'{{"{name}", "{lexer_for(name).name}"}}' for name in sorted(languages))
    return "\n".join([*code, "return {};", "}",
                      "std::span<const ListingLanguage> listingLanguages() {",
                      f"static const ListingLanguage all[] = {{{titles}}};", "return all;",
                      "}}", ""])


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
