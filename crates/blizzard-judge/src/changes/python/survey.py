"""Runs one version of a solution on every case, and sees whether a changed condition varies."""

from __future__ import annotations

import ast
from itertools import accumulate
from typing import Any, Iterator

from .running import build, prepare, run

SEEN = "__seen__"


class Conditions(ast.NodeTransformer):
    """Records the values of the conditions that overlap a stretch of the source."""

    def __init__(self, source: bytes, start: int, end: int) -> None:
        self.line_starts = [0, 0, *accumulate(map(len, source.splitlines(True)))]
        self.start = start
        self.end = end
        self.values: list[set[bool]] = []

    def see(self, index: int, value: object) -> object:
        self.values[index].add(bool(value))
        return value

    def watched(self, node: Any) -> Any:
        start = self.line_starts[node.lineno] + node.col_offset
        end = self.line_starts[node.end_lineno] + node.end_col_offset
        if end <= self.start or start >= self.end or isinstance(node, ast.Constant):
            return node
        self.values.append(set())
        arguments = [ast.Constant(len(self.values) - 1), node]
        return ast.copy_location(ast.Call(ast.Name(SEEN, ast.Load()), arguments, []), node)

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node, (ast.If, ast.While, ast.IfExp)):
            node.test = self.watched(node.test)
        elif isinstance(node, ast.BoolOp):
            node.values = [self.watched(it) for it in node.values]
        return node


def answer(request: dict[str, Any]) -> Iterator[object]:
    source = request["source"]
    prepare(source)
    conditions = Conditions(source.encode(), *request["watched"])
    code = build(ast.fix_missing_locations(conditions.generic_visit(ast.parse(source))))  # type: ignore[arg-type]
    trials = []
    hangs = 0
    for case in request["cases"]:
        trials.append(run([code], case, **{SEEN: conditions.see}))
        hangs += trials[-1].ending == "hang"
        if hangs > request["mostHangs"]:
            break
    yield {
        "trials": [it._asdict() for it in trials],
        "hasFixedCondition": any(len(it) < 2 for it in conditions.values),
    }
