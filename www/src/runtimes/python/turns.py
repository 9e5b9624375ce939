"""Counts the turns of a solution's loops. Unlike a clock, the count is the same on any machine."""

from __future__ import annotations

from itertools import chain, repeat

from .versions import compile_tree

TYPE_CHECKING = False  # Importing `typing` would take longer than a run on a small board.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType

HOOK = "__turn__"
# After the limit, loops get up to this many more turns, to show which lines repeat.
MOST_WATCHED_TURNS = 20_000


def compile_counting(source: str, path: str) -> CodeType:
    """The solution with a call of `HOOK` at the start of each turn."""
    import ast

    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, (ast.While, ast.For)):
            turn = ast.Expr(ast.Call(ast.Name(HOOK, ast.Load()), [], []))
            node.body.insert(0, ast.copy_location(turn, node))
    return compile_tree(tree, path)


class TurnCounter:
    """Calls `watch` after `most` turns, and `halt` at every turn from a little later on."""

    def __init__(self, most: int, watch: Callable[[], object], halt: Callable[[], object]) -> None:
        self.most = most
        self.left = repeat(None, most)
        watched = repeat(None, min(most // 8, MOST_WATCHED_TURNS))
        first_over = (watch() for _ in range(1))
        # Made of iterators, so that a turn runs no Python code.
        self.hook = chain(self.left, first_over, watched, iter(halt, self)).__next__

    def turns(self) -> int:
        return self.most - self.left.__length_hint__()
