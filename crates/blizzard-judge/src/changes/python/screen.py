"""Runs each candidate on groups of cases, and drops it at the first that it fails too often."""

from __future__ import annotations

import ast
import warnings
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate
from types import CodeType
from typing import Any, Iterator

from .running import build, prepare, run, spliced


class Parts:
    """A source cut between its outermost statements. Only those that change are compiled again."""

    def __init__(self, source: str) -> None:
        self.source = source.encode()
        line_starts = [0, 0, *accumulate(map(len, self.source.splitlines(True)))]
        outermost = [it for it in ast.parse(source).body[1:] if it.col_offset == 0]
        heads = [[*getattr(it, "decorator_list", []), it][0] for it in outermost]
        self.cuts = [0, *(line_starts[it.lineno] for it in heads), len(self.source)]
        self.unchanged = lru_cache(None)(self.build_part)

    def build_part(self, index: int) -> CodeType:
        return build(ast.parse(self.source[self.cuts[index] : self.cuts[index + 1]].decode()))

    def changed(self, edits: list[dict[str, Any]]) -> list[CodeType]:
        # Lines that are added at a cut may be indented, and so belong to the part before it.
        first = max(bisect_left(self.cuts, min(it["from"] for it in edits)) - 1, 0)
        end = max(bisect_left(self.cuts, max(it["to"] for it in edits)), first + 1)
        text = spliced(self.source[self.cuts[first] : self.cuts[end]], edits, self.cuts[first])
        changed = build(ast.parse(text.decode()))
        after = range(end, len(self.cuts) - 1)
        return [*map(self.unchanged, range(first)), changed, *map(self.unchanged, after)]


def screen(parts: list[CodeType], groups: list[dict[str, Any]]) -> tuple[int, list[int] | None]:
    """The turns that it took and, unless it was dropped, how many cases of each group it failed."""
    turns = 0
    failures = []
    for group in groups:
        failures.append(0)
        for case in group["cases"]:
            trial = run(parts, case)
            turns += trial.turns
            failures[-1] += trial.ending != "right"
            is_new_hang = trial.ending == "hang" and case["mustEnd"]
            if is_new_hang or failures[-1] > group["mostFailures"]:
                return turns, None
    return turns, failures


def answer(request: dict[str, Any]) -> Iterator[object]:
    warnings.simplefilter("ignore")
    prepare(request["source"])
    parts = Parts(request["source"])
    yield "ready"
    turns_left = request["mostTurns"]
    for edits in request["candidates"]:
        try:
            turns, failures = screen(parts.changed(edits), request["groups"])
        except SyntaxError:
            turns, failures = 0, None
        yield {"turns": turns, "failures": failures}
        turns_left -= turns
        # The search looks at a candidate that fails nothing before it asks for more.
        if turns_left < 0 or (failures and not any(failures)):
            return
