"""Lists the changes that could be made to the lines that run in some failing cases."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from . import expressions, statements
from .facts import Facts
from .place import Place
from .program import Program, blocks
from .running import spliced

WITHIN_A_LINE = [
    expressions.surplus,
    expressions.comparison,
    expressions.constant,
    expressions.operator,
    expressions.size,
    expressions.swap,
    expressions.condition,
    expressions.offset,
    expressions.value,
    expressions.factor,
    statements.guard,
]
OF_WHOLE_LINES = [
    statements.rename,
    statements.clear,
    statements.cut,
    statements.move,
    statements.remove,
    statements.repeat,
    statements.flush,
    statements.assignment,
    statements.call,
    statements.scope,
]
DECLARATIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global)


def places(program: Program, facts: Facts) -> Iterator[Place]:
    for block in (it for owner in ast.walk(program.tree) for it in blocks(owner)):
        for index, statement in enumerate(block):
            has_run = statement.lineno in facts.failing_lines or isinstance(statement, ast.Pass)
            if has_run and not isinstance(statement, DECLARATIONS):
                yield Place(program, facts, block, index)


def answer(request: dict[str, Any]) -> Iterator[object]:
    program = Program(request["source"])
    facts = Facts(request["source"], request["failing"], request["others"])
    seen = {hash(program.source)}
    found = []
    for place in places(program, facts):
        at = program.start(place.statement)
        for kind in WITHIN_A_LINE + OF_WHOLE_LINES * program.owns_lines(place.statement):
            is_wanted = request["kinds"] is None or kind.__name__ in request["kinds"]
            for change in kind(place) if is_wanted else []:
                edits = [{"from": it.start, "to": it.end, "text": it.text} for it in change.edits]
                result = hash(spliced(program.source, edits))
                if result not in seen:
                    seen.add(result)
                    found.append(
                        dict(kind=kind.__name__, at=at, subject=change.subject, edits=edits)
                    )
    yield found
