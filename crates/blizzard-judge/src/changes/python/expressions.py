"""The kinds of change within one line. Each function is one of the judge's `Kind`s."""

from __future__ import annotations

import ast
from itertools import combinations
from typing import Any, Iterator

from .place import Place
from .program import Change, Edit, find, is_number, unique

COMPARISONS = {
    "<": "<= >",
    "<=": "< ==",
    ">": ">= <",
    ">=": "> ==",
    "==": "!= >= <=",
    "!=": "== <",
}
OPERATORS = {
    "+": "-",
    "-": "+",
    "*": "+",
    "//": "%",
    "%": "//",
    "+=": "= -=",
    "-=": "+=",
    "=": "+=",
    "and": "or",
    "or": "and",
}
# A larger number in a solution is more likely a size than a rule.
LARGEST_RULE_NUMBER = 6
MOST_VALUES = 8


def replacing(place: Place, node: ast.AST, *texts: str) -> Iterator[Change]:
    return (Change([place.program.replace(node, text)]) for text in texts)


def other_signs(place: Place, signs: dict[str, str]) -> Iterator[Change]:
    program = place.program
    for node in place.nodes:
        if isinstance(node, (ast.BinOp, ast.BoolOp, ast.Compare, ast.Assign, ast.AugAssign)):
            operands = [it for it in ast.iter_child_nodes(node) if isinstance(it, ast.expr)]
            for left, right in zip(operands, operands[1:]):
                gap = program.source[program.end(left) : program.start(right)]
                sign = gap.strip(b"() \t\n\\")
                start = program.end(left) + gap.find(sign)
                for other in signs.get(sign.decode(), "").split():
                    yield Change([Edit(start, start + len(sign), other)])


def has_offset(node: ast.AST) -> bool:
    """As in `i - 1`."""
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub))
    return is_sum and is_number(node.right)  # type: ignore[attr-defined]


def as_operand(place: Place, node: ast.AST) -> str:
    text = place.program.text(node)
    return f"({text})" if isinstance(node, ast.BinOp) else text


def comparison(place: Place) -> Iterator[Change]:
    return other_signs(place, COMPARISONS)


def operator(place: Place) -> Iterator[Change]:
    yield from other_signs(place, OPERATORS)
    if isinstance(place.statement, (ast.Break, ast.Continue)):
        is_break = isinstance(place.statement, ast.Break)
        yield from replacing(place, place.statement, "continue" if is_break else "break")


def constant(place: Place) -> Iterator[Change]:
    """A number one more or less, or with the other sign, or the other truth value."""
    program = place.program
    for node in place.nodes:
        parent = program.parents[node]
        if isinstance(node, ast.Constant) and isinstance(node.value, bool):
            yield from replacing(place, node, str(not node.value))
        elif isinstance(node, ast.UnaryOp) and is_number(node.operand):
            number = ast.literal_eval(node)
            yield from replacing(place, node, *map(str, unique([number + 1, number - 1, -number])))
        elif is_number(node) and not isinstance(parent, ast.UnaryOp):
            numbers = [node.value + 1, node.value - 1]
            if isinstance(parent, (ast.BinOp, ast.AugAssign)):
                # Adding 0 would only switch a line off.
                numbers = [it for it in numbers if it > 0]
            elif isinstance(parent, (ast.List, ast.Tuple)) and node.value == 1:
                numbers.append(-1)
            elif isinstance(parent, ast.Subscript):
                # `cell[0], cell[0]` is right only by accident.
                pair = getattr(program.parents[parent], "elts", [])
                taken = [program.text(it) for it in pair]
                numbers = [n for n in numbers if f"{program.text(parent.value)}[{n}]" not in taken]
            yield from replacing(place, node, *map(str, numbers))


def surplus(place: Place) -> Iterator[Change]:
    """Without the 1 of `n - 1`, or the one item that a list starts with."""
    for node in place.nodes:
        is_assigned = isinstance(place.program.parents[node], ast.Assign)
        if has_offset(node):
            yield from replacing(place, node, place.program.text(node.left))
        elif isinstance(node, ast.List) and is_assigned and len(node.elts) == 1:
            yield from replacing(place, node, "[]")


def offset(place: Place) -> Iterator[Change]:
    """A bound, an index or a value that is off by one."""
    program = place.program
    for node in place.nodes:
        parent: Any = program.parents[node]
        is_index = node is getattr(parent, "slice", None)
        is_result = isinstance(parent, (ast.Assign, ast.AugAssign, ast.Return))
        sides = [parent.left, *parent.comparators] if isinstance(parent, ast.Compare) else []
        # Where there is a number to correct, a second one would only cancel it.
        has_number = any(has_offset(it) or is_number(it) for it in [node, *sides])
        is_used = place.is_bound(node) or is_index or is_result or sides
        if is_used and not has_number and place.is_read(node) and place.may_be_number(node):
            text = program.text(node)
            yield from replacing(place, node, f"{text} + 1", f"{text} - 1")
        if isinstance(node, ast.Call) and program.text(node.func) == "range":
            if len(node.args) == 1 and not has_offset(node.args[0]):
                end = program.text(node.args[0])
                yield from replacing(place, node, f"range(1, {end})", f"range(1, {end} + 1)")


def size(place: Place) -> Iterator[Change]:
    """The board's size, in place of a number or a bound."""
    for node in place.nodes:
        if is_number(node) and node.value > LARGEST_RULE_NUMBER:
            yield from replacing(place, node, *place.capacities)
        elif place.is_bound(node) and not is_number(node) and place.may_be_number(node):
            text = place.program.text(node)
            for capacity in place.capacities:
                yield from replacing(place, node, capacity, f"min({text}, {capacity})")


def swap(place: Place) -> Iterator[Change]:
    program = place.program
    for node in place.nodes:
        items = getattr(node, "values" if isinstance(node, ast.Dict) else "elts", [])
        if isinstance(node, ast.Call) and program.text(node.func) not in ("range", "map", "min"):
            items = node.args
        for first, second in combinations(items, 2) if len(items) <= 5 else []:
            texts = program.text(first), program.text(second)
            yield Change([program.replace(first, texts[1]), program.replace(second, texts[0])])


def condition(place: Place) -> Iterator[Change]:
    """A condition without one of its parts."""
    program = place.program
    for node in place.nodes:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            yield from replacing(place, node, program.text(node.operand))
        for dropped in node.values if isinstance(node, ast.BoolOp) else []:
            kept = [it for it in node.values if it is not dropped]
            form = {True: "({})", False: "{}"}
            texts = [form[isinstance(it, ast.BoolOp)].format(program.text(it)) for it in kept]
            word = " and " if isinstance(node.op, ast.And) else " or "
            yield from replacing(place, node, word.join(texts))


def numbers_near(place: Place) -> list[ast.AST]:
    """Cells, lengths and differences that the code nearby works out."""
    nodes = find(place.near_heads, (ast.Subscript, ast.Call, ast.BinOp))
    nodes = [it for it in nodes if place.may_be_number(it) and not has_offset(it)]
    return list({place.program.text(it): it for it in nodes}.values())[:MOST_VALUES]


def value(place: Place) -> Iterator[Change]:
    """Another variable of the same sort, or another number that is at hand."""
    program = place.program
    for node in filter(place.is_read, place.nodes):
        parent: Any = program.parents[node]
        text = program.text(node)
        sort = place.sorts.get(text, "")
        if sort in ("int", "bool"):
            yield from replacing(place, node, *place.variables(sort)[:MOST_VALUES])
        elif sort in ("list", "deque", "grid"):
            # A list that is added to itself in a loop fills the memory.
            used = place.names_in(place.head)
            yield from replacing(place, node, *(v for v in place.variables(sort) if v not in used))
        is_factor = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Mult)
        is_result = isinstance(parent, (ast.Assign, ast.AugAssign, ast.IfExp))
        if is_number(node) and (is_factor or isinstance(parent, ast.AugAssign)):
            others = [as_operand(place, it) for it in numbers_near(place)]
            yield from replacing(place, node, *place.variables("int")[:MOST_VALUES], *others)
        elif is_result and isinstance(node, ast.Subscript) and place.may_be_number(node):
            yield from replacing(place, node, "0")


def factor(place: Place) -> Iterator[Change]:
    """A term of a sum that lacks its weight."""
    for node in filter(place.is_read, place.nodes):
        parent: Any = place.program.parents[node]
        is_term = isinstance(getattr(parent, "op", None), ast.Add)
        if (
            is_term
            and place.may_be_number(node)
            and not isinstance(node, (ast.BinOp, ast.Constant))
        ):
            text = place.program.text(node)
            weights = ["2", "3"] if isinstance(parent, ast.BinOp) else []
            if isinstance(parent, ast.AugAssign):
                weights = place.variables("int")[:MOST_VALUES]
                weights += [as_operand(place, it) for it in numbers_near(place)]
            yield from replacing(place, node, *(f"{it} * {text}" for it in weights))
