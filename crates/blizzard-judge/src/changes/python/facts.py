"""What a few runs show of a solution: the lines that run, and what each variable holds."""

from __future__ import annotations

import ast
import sys
from collections import Counter
from types import FrameType
from typing import Any

from .running import PATH, build, prepare, run

# Variables are looked at on this many visits of each line.
LOOKS = 2


def sort_of(value: object, size: int) -> str:
    """The name of its type, or "grid"."""
    if isinstance(value, list) and len(value) >= size:
        if all(isinstance(row, list) and len(row) >= size for row in value):
            return "grid"
    return type(value).__name__


class Facts:
    """Variables are keyed by their function and their name, which may be like `self.board`."""

    def __init__(self, source: str, failing: list[Any], others: list[Any]) -> None:
        self.sorts: dict[tuple[str, str], str] = {}
        self.is_size: dict[tuple[str, str], bool] = {}
        prepare(source)
        self.code = build(ast.parse(source))
        # No change to another line can mend those cases.
        self.failing_lines = {line for case in failing for line in self.observe(case)}
        for case in others:
            self.observe(case)

    def observe(self, case: dict[str, Any]) -> set[int]:
        visits: Counter[tuple[int, str]] = Counter()

        def trace(frame: FrameType, event: str, _: object) -> Any:
            if frame.f_code.co_filename != PATH:
                return None
            visits[frame.f_lineno, event] += 1
            if visits[frame.f_lineno, event] <= LOOKS:
                self.look(frame, case["size"])
            return trace

        sys.settrace(trace)
        run([self.code], case)
        sys.settrace(None)
        return {line for line, _ in visits}

    def look(self, frame: FrameType, size: int) -> None:
        variables = dict(frame.f_locals)
        fields = getattr(variables.get("self"), "__dict__", {})
        variables.update({f"self.{name}": value for name, value in fields.items()})
        for name, value in variables.items():
            key = frame.f_code.co_name, name
            if self.sorts.get(key) != "grid":
                self.sorts[key] = sort_of(value, size)
            self.is_size[key] = self.is_size.get(key, True) and type(value) is int and value == size
