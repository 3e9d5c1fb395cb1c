"""Reads the values of C++ and Rust from memory, and calls nothing in the program."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

import gdb

MORE = {"word": "…"}
LONGEST_TEXT = 6000


def first_pointer(value: Any) -> Any:
    """Rust wraps a buffer's pointer in layers that differ from version to version."""
    if value.type.code == gdb.TYPE_CODE_PTR:
        return value
    fields = value.type.fields() if value.type.code == gdb.TYPE_CODE_STRUCT else []
    return next((found for field in fields
                 if (found := first_pointer(value[field])) is not None), None)


def text_at(pointer: Any, length: int) -> str:
    memory = gdb.selected_inferior().read_memory(pointer, min(length, LONGEST_TEXT))
    return bytes(memory).decode(errors="replace")


def rust_table(table: Any) -> Iterator[Any]:
    """The pairs of a HashMap, which lie backwards before a byte each that says if they are used."""
    inner = table["table"]
    marks = first_pointer(inner["ctrl"])
    pairs = marks.cast(table.type.template_argument(0).pointer())
    slots = range(min(int(inner["bucket_mask"]) + 1, 4096))
    return ((pairs - slot - 1).dereference() for slot in slots if int(marks[slot]) < 0x80)


class Encoder:
    """For one value."""

    def __init__(self) -> None:
        self.room = 1100
        self.depth = 0

    def all(self, values: Iterable[Any]) -> list[object]:
        encoded: list[object] = []
        for value in values:
            if self.room <= 0:
                return [*encoded, MORE]
            encoded.append(self.one(value))
        return encoded

    def pairs(self, flat: Iterable[Any]) -> object:
        items = self.all(flat)
        return {"brackets": "{}", "keys": items[::2], "values": items[1::2]}

    def one(self, value: Any) -> object:
        self.room -= 1
        if self.depth == 5:
            return MORE
        self.depth += 1
        try:
            return self.read(value if isinstance(value, gdb.Value) else gdb.Value(value))
        except Exception:  # The memory may hold anything, and the printers are not ours.
            return {"word": "?"}
        finally:
            self.depth -= 1

    def read(self, value: Any) -> object:
        kind = value.type.strip_typedefs()
        name = kind.name or ""
        if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF) or (
                kind.code == gdb.TYPE_CODE_PTR and name.startswith("&")):
            return self.read(value.referenced_value())
        if name == "char":
            return chr(int(value) % 0xD800)
        if kind.code == gdb.TYPE_CODE_INT:
            return {"word": str(int(value))}
        if kind.code == gdb.TYPE_CODE_PTR:
            target = kind.target().strip_typedefs()
            if target.name == "char":
                return str(value.string(errors="replace"))[:LONGEST_TEXT]
            is_object = target.code == gdb.TYPE_CODE_STRUCT
            return self.read(value.dereference()) if is_object else {"word": "<pointer>"}
        if kind.code == gdb.TYPE_CODE_ARRAY:
            return self.all(value[index] for index in range(kind.range()[1] + 1))
        if kind.code != gdb.TYPE_CODE_STRUCT:
            return {"word": re.sub(r"\w+::", "", str(value))[:100]}
        return self.of_rust(value, name) or self.of_library(value) or self.of_fields(value, name)

    def of_rust(self, value: Any, name: str) -> object:
        if name == "alloc::string::String":
            return Text(text_at(first_pointer(value), int(value["vec"]["len"])))
        if name == "&str":
            return Text(text_at(value["data_ptr"], int(value["length"])))
        if name.startswith("alloc::vec::Vec<"):
            items = first_pointer(value).cast(value.type.template_argument(0).pointer())
            return {"values": self.all(items[at] for at in range(int(value["len"])))}
        if re.match(r"&(mut )?\[", name):
            return {"values": self.all(value["data_ptr"][at] for at in range(int(value["length"])))}
        if name.startswith("std::collections::hash::map::HashMap<"):
            return self.pairs(pair[side] for pair in rust_table(value["base"]["table"])
                              for side in ("__0", "__1"))
        if name.startswith("std::collections::hash::set::HashSet<"):
            table = rust_table(value["base"]["map"]["table"])
            return {"brackets": "{}", "values": self.all(pair["__0"] for pair in table)}
        return None

    def of_library(self, value: Any) -> object:
        printer = gdb.default_visualizer(value)
        hint = printer.display_hint() if hasattr(printer, "display_hint") else None
        if hint == "string":
            text = printer.to_string()
            return Text(text if isinstance(text, str) else text_at(int(text.address), text.length))
        if not hasattr(printer, "children"):
            return None
        children = (child for _, child in itertools.islice(printer.children(), 2200))
        return self.pairs(children) if hint == "map" else {"values": self.all(children)}

    def of_fields(self, value: Any, name: str) -> object:
        short = re.sub("<.*>", "", name).split("::")[-1]
        if name.startswith("std::array<"):
            return self.read(value["_M_elems"])
        if re.match(r"(std|core|alloc|__gnu_cxx)::", name) and "::Option<" not in name[:21]:
            return {"word": f"<{short}>"}
        fields = [field for field in value.type.fields()
                  if hasattr(field, "bitpos") and not field.artificial]
        if len(fields) == 1 and (fields[0].type.name or "").startswith(name + "::"):
            return self.read(value[fields[0]])  # The variant that a Rust enum holds.
        if not fields:
            return {"word": short}
        keys = [field.name or "" for field in fields]
        return {"brackets": "()", "name": "" if name.startswith("(") else short,
                "keys": [] if "__0" in keys else keys,
                "values": self.all(value[field] for field in fields)}


class Text(str):
    """True even when it is empty, so that it counts as a value that was read."""

    def __bool__(self) -> bool:
        return True
