"""Rewrites a solution so that it reports to the functions of `Tracer`.

`sys.monitoring` would not do: it misses the turns of a loop on one line, repeats a statement of
several lines, and cannot say which variables a line sets.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from .tracer import hook_name
from .versions import compile_tree

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.AsyncFor)
# Built-in functions that change no container.
READERS = {"abs", "divmod", "enumerate", "input", "int", "len", "max", "min", "print", "range"}


def call(hook: str, *values: Any) -> ast.Call:
    nodes = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in values]
    return ast.Call(ast.Name(hook_name(hook), ast.Load()), nodes, [])


def header(node: ast.AST) -> Iterator[ast.AST]:
    """A node and all in it, but for other statements."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt):
            yield from header(child)


def may_change_container(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return not (isinstance(node.func, ast.Name) and node.func.id in READERS)
    return isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load)


def announce(node: ast.stmt) -> ast.Call:
    return call("line", node.lineno, any(map(may_change_container, header(node))))


def assigned(node: ast.AST) -> Iterator[str]:
    """The names that a node sets in its own scope."""
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif type(node).__name__ in ("MatchAs", "MatchStar") and vars(node)["name"]:
        yield vars(node)["name"]  # Those classes are new in Python 3.10.
    if not isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Lambda, ast.comprehension)):
        for child in ast.iter_child_nodes(node):
            yield from assigned(child)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.functions = [""]
        self.variables: dict[tuple[str, int], int] = {}
        self.definitions = [it.name for it in ast.walk(tree) if isinstance(it, FUNCTIONS)]
        # The functions around this node, and their locals. A class has no id.
        self.scopes: list[tuple[int | None, set[str]]] = []
        self.classes: list[str] = []
        self.globals: set[str] = set()
        self.turn: ast.Call | None = None

    def variable(self, name: str) -> int:
        owners = [owner for owner, names in self.scopes if name in names]
        key = (name, (owners[-1] or 0) if owners and name not in self.globals else 0)
        return self.variables.setdefault(key, len(self.variables))

    def is_in_class(self) -> bool:
        return bool(self.scopes) and self.scopes[-1][0] is None

    def report(self, names: Any) -> list[ast.stmt]:
        if self.is_in_class():
            return []  # They are read as the fields of the class.
        calls = (call("assign", self.variable(it), ast.Name(it, ast.Load())) for it in names)
        return [ast.Expr(it) for it in calls]

    def visit(self, node: ast.AST) -> Any:
        is_declaration = isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Global, ast.Nonlocal))
        if not isinstance(node, ast.stmt) or is_declaration:
            return super().visit(node)
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_docstring or getattr(node, "module", None) == "__future__":
            return node
        line = announce(node)
        if isinstance(node, ast.While):
            self.visit_loop(node, None)
            node.test = ast.BoolOp(ast.Or(), [line, node.test])
            return node
        steps = [ast.Expr(line), node]
        if isinstance(node, LOOPS):
            self.visit_loop(node, line)
            node.body = [*self.report(assigned(node.target)), *node.body, ast.Expr(line)]
            return steps
        self.generic_visit(node)
        if isinstance(node, ast.Continue) and self.turn:
            steps.insert(1, ast.Expr(self.turn))
        elif isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)) and node.value:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            steps += self.report(name for it in targets for name in assigned(it))
        return steps

    def visit_block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(statements, [])
        self.generic_visit(block)
        return block.body

    def visit_loop(self, node: Any, turn: ast.Call | None) -> None:
        # A `continue` in the loop's `else` belongs to the loop around it.
        otherwise = self.visit_block(node.orelse)
        node.orelse = []
        outer, self.turn = self.turn, turn
        self.generic_visit(node)
        self.turn, node.orelse = outer, otherwise

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        is_ambiguous = self.is_in_class() and self.definitions.count(node.name) > 1
        name = f"{self.classes[-1]}.{node.name}" if is_ambiguous else node.name
        if name not in self.functions:
            self.functions.append(name)
        function = self.functions.index(name)
        parameters = [it.arg for it in ast.walk(node.args) if isinstance(it, ast.arg)]
        names = {*parameters, *(name for it in node.body for name in assigned(it))}
        outer_globals, self.globals = self.globals, set()
        self.scopes.append((function, names))
        for parameter in parameters:
            self.variable(parameter)
        body = self.visit_block(node.body)
        self.scopes.pop()
        self.globals = outer_globals
        enter, leave = ast.Expr(call("enter", function)), ast.Expr(call("leave"))
        node.body = [ast.Try([enter, *body], [], [], [leave])]
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> list[ast.stmt]:
        self.scopes.append((None, set()))
        self.classes.append(node.name)
        self.generic_visit(node)
        self.classes.pop()
        self.scopes.pop()
        return [node, *self.report([node.name])]

    def visit_Global(self, node: ast.Global) -> ast.AST:
        self.globals.update(node.names)
        return node

    def visit_Nonlocal(self, node: ast.Nonlocal) -> ast.AST:
        self.scopes[-1][1].difference_update(node.names)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.generic_visit(node)
        if not self.is_in_class():
            node.value = call("assign", self.variable(node.target.id), node.value)
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        self.generic_visit(node)
        node.body[:0] = self.report(assigned(node.pattern))
        return node

    def visit_Yield(self, node: Any) -> ast.AST:
        """A generator returns at each pause, and is called again after it."""
        self.generic_visit(node)
        node.value = call("leave", node.value)
        return call("enter", self.scopes[-1][0], node) if self.scopes else node

    visit_YieldFrom = visit_Await = visit_Yield


class TracedProgram:
    def __init__(self, source: str, path: str) -> None:
        tree = ast.parse(source)
        instrumenter = Instrumenter(tree)
        self.code = compile_tree(instrumenter.visit(tree), path)
        self.functions, self.variables = instrumenter.functions, instrumenter.variables
        # Comparing with a copy could then run the solution's own code.
        self.defines_equality = "__eq__" in instrumenter.definitions
