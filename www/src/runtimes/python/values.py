"""Turns values into a trace's integers, and copies them to notice a change. Runs no user code."""

from __future__ import annotations

import json
from array import array
from collections import deque
from itertools import chain, islice
from pathlib import Path
from queue import Queue
from types import MemberDescriptorType
from typing import Any

FORMAT = json.loads(Path(__file__).with_name("trace-format.json").read_text())
EVENT = FORMAT["event"]
LIMITS = FORMAT["limits"]
NUMBER, LIST, TABLE = EVENT["number"], EVENT["list"], EVENT["table"]
ITEMS, NARROW_ROW, SIDE = LIMITS["items"], LIMITS["narrowRow"], LIMITS["side"]
LEAST, MOST = -(2**31), 2**31 - 1
SEQUENCES = (list, tuple, deque, bytearray, array)
CONTAINERS = (*SEQUENCES, dict, Queue)
SCALARS = {int, bool, float, str, type(None)}
DIGITS = {str(digit): digit for digit in range(10)}
INTS = {int}


def integer(value: Any) -> int | None:
    kind = type(value)
    if kind is str:
        return DIGITS.get(value)
    if kind is float and value.is_integer():
        value = int(value)
    elif kind is bool or not issubclass(kind, int):
        return None
    return max(LEAST, min(MOST, int.__int__(value)))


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


def items(value: Any) -> Any:
    """The first items of a sequence, or None."""
    kind = type(value)
    if kind is list or kind is tuple:
        return value[:ITEMS]
    if issubclass(kind, Queue):
        return items(vars(value).get("queue"))
    for base in SEQUENCES:
        if issubclass(kind, base):
            return list(islice(base.__iter__(value), ITEMS))
    return None


def row_of(value: Any) -> Any:
    if (row := items(value)) is not None:
        return row
    if type(value) is dict:
        row = value.values()
    elif is_record(value):
        row = fields(value).values()
    else:
        return None
    return [it for it in row if integer(it) is not None]


def entries(mapping: dict[Any, Any]) -> list[Any] | None:
    pairs = list(islice(dict.items(mapping), ITEMS))
    if all(type(key) is int for key, _ in pairs):
        kept = {key: value for key, value in pairs if 0 <= key < ITEMS}
        return [kept.get(key) for key in range(max(kept, default=-1) + 1)]
    rows = [(items(key), value) for key, value in pairs]
    if all(key and len(key) == 2 and integer(value) is not None for key, value in rows):
        return [(*key, value) for key, value in rows]
    return None


def are_plain(values: Any) -> bool:
    """Whether they can go in a trace as they are."""
    if not values:
        return True
    return {*map(type, values)} == INTS and LEAST <= min(values) and max(values) <= MOST


def has_integers(values: Any) -> bool:
    return any(integer(it) is not None for it in values) or all(it is None for it in values)


def integers(values: Any) -> list[int]:
    return [integer(it) or 0 for it in values]


def encode(container: Any) -> tuple[int, array] | None:
    """An event's kind, and what follows its variable."""
    values = entries(container) if issubclass(type(container), dict) else items(container)
    if values is None:
        return None
    if are_plain(values):
        return LIST, array("i", [len(values), *values])
    if {*map(type, values)} <= {list, tuple}:
        rows = values
    else:
        rows = [None if type(it) in SCALARS else row_of(it) for it in values]
        first = next((row for row in rows if row is not None), None)
        if first is None:
            if not has_integers(values):
                return None
            return LIST, array("i", [len(values), *integers(values)])
        rows = [[None] * len(first) if row is None else row for row in rows]
    if max(map(len, rows)) > NARROW_ROW:
        rows = [row[:SIDE] for row in rows[:SIDE]]
    cells = [*chain.from_iterable(rows)]
    if not are_plain(cells):
        if not has_integers(cells):
            return None
        rows = [*map(integers, rows)]
    encoded = [len(rows)]
    for row in rows:
        encoded.append(len(row))
        encoded += row
    return TABLE, array("i", encoded)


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
