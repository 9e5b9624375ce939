"""One statement of a solution, with what a change there may use."""

from __future__ import annotations

import ast
from typing import Any

from .facts import Facts
from .program import LOOPS, Program, find, head, unique

NEAR_LINES = 12


class Place:
    def __init__(self, program: Program, facts: Facts, block: list[ast.stmt], index: int) -> None:
        self.program = program
        self.block = block
        self.index = index
        self.statement = block[index]
        self.head = head(self.statement)
        self.nodes: list[Any] = find(self.head, (ast.expr, ast.Assign, ast.AugAssign))
        self.function = program.around(self.statement, ast.FunctionDef)
        self.loop = program.around(self.statement, LOOPS)

        line = self.statement.lineno
        near = [it for it in program.statements if abs(it.lineno - line) <= NEAR_LINES]
        near = [it for it in near if program.around(it, ast.FunctionDef) is self.function]
        # The nearest first, as in all that follows.
        self.near = sorted(near, key=lambda it: abs(it.lineno - line))
        self.near_heads = [node for it in self.near for node in head(it)]

        outer = [it for it in program.functions if it.lineno <= line <= (it.end_lineno or 0)]
        scopes = [it.name for it in reversed(outer)] + ["<module>"]
        self.sorts = {}
        for name in self.names_in(self.near_heads):
            known = (facts.sorts[it, name] for it in scopes if (it, name) in facts.sorts)
            self.sorts[name] = next(known, "")
        sizes = [
            name for (scope, name), holds in facts.is_size.items() if holds and scope in scopes
        ]
        self.size = min(sizes, key=lambda name: name.lower() != "n", default="")
        cells = f"{self.size} * {self.size}"
        # The length of a full line, without the shark's cell and with it.
        self.capacities = [f"{cells} - 1", cells] if self.size else []

    def names_in(self, roots: list[Any]) -> list[str]:
        return unique(map(self.program.text, find(roots, (ast.Name, ast.Attribute))))

    def variables(self, *sorts: str, within: list[Any] | None = None) -> list[str]:
        names = self.sorts if within is None else self.names_in(within)
        return [it for it in names if self.sorts.get(it) in sorts and it != self.size]

    def may_be_number(self, node: ast.AST) -> bool:
        if isinstance(node, ast.BinOp):
            return self.may_be_number(node.left) and self.may_be_number(node.right)
        if isinstance(node, ast.Constant):
            return type(node.value) is int
        if isinstance(node, ast.Call):
            return self.program.text(node.func) in ("len", "min", "max", "sum", "abs")
        if isinstance(node, ast.Subscript):
            is_row = self.sorts.get(self.program.text(node.value)) == "grid"
            return not is_row and not isinstance(node.slice, ast.Slice)
        is_variable = isinstance(node, (ast.Name, ast.Attribute))
        return is_variable and self.sorts.get(self.program.text(node)) in ("int", "")

    def is_read(self, node: ast.AST) -> bool:
        return not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))

    def is_bound(self, node: ast.AST) -> bool:
        """It limits a range or a slice."""
        parent = self.program.parents[node]
        if isinstance(parent, ast.Call):
            return node in parent.args and self.program.text(parent.func) in ("range", "min")
        return isinstance(parent, ast.Slice)
