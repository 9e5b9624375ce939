"""A solution's text and tree, and edits to it. Offsets count bytes, as the judge's do."""

from __future__ import annotations

import ast
import re
from itertools import accumulate
from typing import Any, Iterable, NamedTuple, TypeVar

LOOPS = (ast.For, ast.While)
JUMPS = (ast.Break, ast.Continue, ast.Return)
Item = TypeVar("Item")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Change(NamedTuple):
    edits: list[Edit]
    # The code that the judge's sentence on this change names, if that is not what it replaces.
    subject: str = ""


def unique(items: Iterable[Item]) -> list[Item]:
    return list(dict.fromkeys(items))


def find(roots: Iterable[ast.AST], kinds: Any) -> list[Any]:
    """In the order of the source. Before Python 3.12, what is inside an f-string has no place."""
    found = []
    for node in roots:
        if isinstance(node, kinds):
            found.append(node)
        if not isinstance(node, ast.JoinedStr):
            found += find(ast.iter_child_nodes(node), kinds)
    return found


def blocks(node: ast.AST) -> list[list[ast.stmt]]:
    parts = (getattr(node, name, None) for name in ("body", "orelse", "finalbody"))
    return [it for it in parts if isinstance(it, list) and it]


def head(statement: ast.stmt) -> list[ast.AST]:
    """A statement without the blocks under it."""
    if isinstance(statement, (ast.If, ast.While)):
        return [statement.test]
    if isinstance(statement, ast.For):
        return [statement.target, statement.iter]
    return [] if blocks(statement) else [statement]


def is_number(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is int


class Program:
    def __init__(self, source: str) -> None:
        self.source = source.encode()
        self.tree = ast.parse(source)
        self.lines = [b"", *self.source.splitlines(True)]
        self.line_starts = [0, *accumulate(map(len, self.lines))]
        nodes = list(ast.walk(self.tree))
        self.parents = {child: it for it in nodes for child in ast.iter_child_nodes(it)}
        self.statements: list[ast.stmt] = find([self.tree], ast.stmt)
        self.functions = [it for it in self.statements if isinstance(it, ast.FunctionDef)]
        self.words = set(re.findall(r"\w+", source))
        self.indent_unit = min(filter(None, map(self.indent, self.statements)), default="\t")

    def start(self, node: Any) -> int:
        return int(self.line_starts[node.lineno] + node.col_offset)

    def end(self, node: Any) -> int:
        return int(self.line_starts[node.end_lineno] + node.end_col_offset)

    def text(self, node: ast.AST) -> str:
        return self.source[self.start(node) : self.end(node)].decode()

    def indent(self, statement: ast.stmt) -> str:
        line = self.lines[statement.lineno]
        return line[: len(line) - len(line.lstrip())].decode()

    def whole_lines(self, statement: Any) -> tuple[int, int]:
        return self.line_starts[statement.lineno], self.line_starts[statement.end_lineno + 1]

    def owns_lines(self, statement: ast.stmt) -> bool:
        """No other statement shares them, so lines can be put before and after it."""
        rest = self.source[self.end(statement) : self.whole_lines(statement)[1]].strip()
        is_first = statement.col_offset == len(self.indent(statement))
        return is_first and rest[:1] in b"#" and not self.text(statement).startswith("elif")

    def around(self, node: ast.AST, kinds: Any) -> Any:
        """The nearest node of these kinds that holds `node`, within its function."""
        parent = self.parents.get(node)
        while parent and not isinstance(parent, kinds):
            parent = None if isinstance(parent, ast.FunctionDef) else self.parents.get(parent)
        return parent

    def calls_own_function(self, roots: list[Any]) -> bool:
        names = {it.name for it in self.functions}
        return any(self.text(it.func).split(".")[-1] in names for it in find(roots, ast.Call))

    def unused_name(self, *wishes: str) -> str:
        numbered = (f"{wishes[0]}{number}" for number in range(2, len(self.words) + 3))
        return next(it for it in (*wishes, *numbered) if it not in self.words)

    def rows(self, statements: list[ast.stmt]) -> list[str]:
        """Their lines, with any comments, without the indentation that they share."""
        start, end = self.whole_lines(statements[0])[0], self.whole_lines(statements[-1])[1]
        indent = self.indent(statements[0])
        rows = self.source[start:end].decode().rstrip("\n").split("\n")
        return [row[len(indent) :] if row.startswith(indent) else row for row in rows]

    def under(self, header: str, rows: list[str]) -> list[str]:
        return [header, *(row and self.indent_unit + row for row in rows)]

    def replace(self, node: ast.AST, text: str) -> Edit:
        return Edit(self.start(node), self.end(node), text)

    def rewrite(self, statements: list[ast.stmt], rows: list[str]) -> Edit:
        indent = self.indent(statements[0])
        text = "".join(f"{indent}{row}\n" if row else "\n" for row in rows)
        return Edit(self.whole_lines(statements[0])[0], self.whole_lines(statements[-1])[1], text)

    def before(self, statement: ast.stmt, rows: list[str]) -> Edit:
        edit = self.rewrite([statement], rows)
        return edit._replace(end=edit.start)

    def after(self, statement: ast.stmt, rows: list[str]) -> Edit:
        edit = self.rewrite([statement], rows)
        return edit._replace(start=edit.end)
