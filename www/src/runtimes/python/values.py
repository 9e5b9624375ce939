"""Writes values as a trace has them, and copies them to notice a change. Runs no user code."""

from __future__ import annotations

import json
from array import array
from collections import deque
from itertools import chain, islice
from queue import Queue
from types import MemberDescriptorType

TYPE_CHECKING = False  # The command loads this in every traced run.
if TYPE_CHECKING:
    from typing import Any

with open(__file__.replace("values.py", "trace-format.json"), "rb") as file:
    FORMAT = json.load(file)
EVENT = FORMAT["event"]
LIMITS = FORMAT["limits"]
NOTHING = FORMAT["tag"]["nothing"]
OTHER = FORMAT["tag"]["other"]
NUMBER = FORMAT["tag"]["number"]
TEXT = FORMAT["tag"]["text"]
LIST = FORMAT["tag"]["list"]
RECORD = FORMAT["tag"]["record"]
MAP = FORMAT["tag"]["map"]
ITEMS: int = LIMITS["items"]
SIDE: int = LIMITS["side"]
LEAST, MOST = -(2**31), 2**31 - 1
SEQUENCES = (list, tuple, deque, bytearray, array)
CONTAINERS = (*SEQUENCES, dict, Queue)
SCALARS = {int, bool, float, str, type(None)}
INTS = {int}


def is_record(value: Any) -> bool:
    """Whether it is a class of the solution's, or an object of one."""
    kind = value if issubclass(type(value), type) else type(value)
    return kind.__module__ in ("__main__", "types") and not issubclass(kind, (int, *CONTAINERS))


def fields(record: Any) -> Any:
    kind = type(record)
    if kind.__dictoffset__:
        return (type if issubclass(kind, type) else object).__getattribute__(record, "__dict__")
    found = {}
    for name, slot in vars(kind).items():
        if type(slot) is MemberDescriptorType:
            try:
                found[name] = slot.__get__(record)
            except AttributeError:
                pass  # It is not set yet.
    return found


def items(value: Any, most: int) -> Any:
    """The first items of a sequence, or None."""
    kind = type(value)
    if kind is list or kind is tuple:
        return value[:most]
    if issubclass(kind, Queue):
        return items(vars(value).get("queue"), most)
    for base in SEQUENCES:
        if issubclass(kind, base):
            return list(islice(base.__iter__(value), most))
    return None


def are_plain(values: Any) -> bool:
    """Whether they can go in a trace as they are."""
    if not values:
        return True
    return {*map(type, values)} == INTS and LEAST <= min(values) and max(values) <= MOST


def encode(value: Any, depth: int = 0) -> list[int]:
    kind = type(value)
    if kind is str:
        text = value[: ITEMS if depth == 0 and value[:SIDE].isdigit() else SIDE]
        return [TEXT, len(text), *map(ord, text)]
    if kind is float and value.is_integer():
        return encode(int(value))
    if kind is not bool and issubclass(kind, int):
        return [NUMBER, max(LEAST, min(MOST, int.__int__(value)))]
    if kind in SCALARS or depth == LIMITS["depth"]:
        return [NOTHING if value is None else OTHER]
    most = SIDE if depth else ITEMS
    if issubclass(kind, dict):
        keys = encode_items(LIST, [*islice(dict.keys(value), most)], depth)
        return [MAP, *keys, *encode_items(LIST, [*islice(dict.values(value), most)], depth)]
    if (parts := items(value, most)) is not None:
        return encode_items(LIST, parts, depth)
    if is_record(value):
        return encode_items(RECORD, [*islice(fields(value).values(), most)], depth)
    return [OTHER]


def encode_items(tag: int, parts: Any, depth: int) -> list[int]:
    if are_plain(parts):
        return [tag, -len(parts), *parts]
    are_rows = depth == 0 and {*map(type, parts)} <= {list, tuple}
    if are_rows and max(map(len, parts)) > LIMITS["narrowRow"]:
        parts = [row[:SIDE] for row in parts[:SIDE]]
    words = [tag, len(parts)]
    # Most of a traced run is spent on grids, so their cells are tested all at once.
    cells = [*chain.from_iterable(parts)] if are_rows else []
    if are_rows and are_plain(cells):
        for row in parts:
            words += (LIST, -len(row), *row)
    elif are_rows and {*map(type, cells)} <= {bool, list, tuple}:
        for row in parts:
            words += (LIST, len(row), *[OTHER] * len(row))
    else:
        for part in parts:
            words += encode(part, depth + 1)
    return words


def snapshot(container: Any) -> tuple[list[Any], list[Any]] | None:
    """Its parts, and copies that equal them until it changes. None if comparing would be slow."""
    parts, copies = [], []

    def add(part: Any, depth: int) -> bool:
        kind = type(part)
        if issubclass(kind, Queue):
            return add(vars(part).get("queue"), depth)
        if is_record(part):
            return bool(kind.__dictoffset__) and add(fields(part), depth)
        base = next((it for it in (list, tuple, deque, dict) if issubclass(kind, it)), None)
        if not base:
            return not issubclass(kind, SEQUENCES)
        may_override = kind.__module__ == "__main__" and base is not tuple
        if may_override or base.__len__(part) > ITEMS * SIDE:
            return False
        parts.append(part)
        copies.append(part if base is tuple else part.copy())
        if depth:
            return True
        inner = part.values() if base is dict else part
        kinds = {*map(type, inner)} - SCALARS - {tuple}
        if kinds == {list}:
            rows = [it for it in islice(inner, ITEMS) if type(it) is list]
            parts.extend(rows)
            copies.extend(map(list.copy, rows))
            return sum(map(len, rows)) <= ITEMS * SIDE
        return not kinds or all(add(it, 1) for it in islice(inner, ITEMS) if type(it) in kinds)

    return (parts, copies) if add(container, 0) else None
