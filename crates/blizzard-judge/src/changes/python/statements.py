"""The kinds of change that add, move or remove lines. Each is one of the judge's `Kind`s."""

from __future__ import annotations

import ast
import re
from itertools import combinations
from typing import Iterator

from .place import Place
from .program import JUMPS, LOOPS, Change, Edit, blocks, find, head, unique

GROWING = ("append", "extend", "insert")
LONGEST_COPY = 4
MOST_ASSIGNMENTS = 10


def safeguards(place: Place) -> list[tuple[str, str]]:
    """Pairs of opposite conditions: when it is safe to go on, and when it is not."""
    program = place.program
    pairs = [(it, f"not {it}") for it in place.variables("list", "deque")[:3]]
    for node in find(place.head, ast.Subscript):
        if isinstance(node.slice, (ast.Name, ast.BinOp)) and isinstance(node.value, ast.Name):
            index, length = program.text(node.slice), f"len({node.value.id})"
            pairs.append((f"{index} < {length}", f"{index} >= {length}"))
            pairs.append((f"{index} >= 0", f"{index} < 0"))
    line = place.statement.lineno
    close = [node for it in place.near if -4 <= it.lineno - line <= 2 for node in head(it)]
    cells = [it for it in find(close, ast.Subscript) if place.may_be_number(it)]
    numbers = place.variables("int", within=place.head)
    for it in unique(map(program.text, cells))[:2] + numbers + place.variables("int")[:3]:
        pairs.append((f"{it} != 0", f"{it} == 0"))
    lengths = [f"len({it})" for it in place.variables("list", "deque", within=place.head)]
    for count in numbers + lengths:
        pairs += [(f"{count} < {it}", f"{count} >= {it}") for it in place.capacities]
    return unique(pairs)


def guard(place: Place) -> Iterator[Change]:
    program, statement = place.program, place.statement
    returns = []
    if place.function:
        found = [it for it in find([place.function], ast.Return) if it.lineno == it.end_lineno]
        returns = unique(map(program.text, found))[-2:] or ["return"]
    outermost = statement
    while loop := program.around(outermost, LOOPS):
        outermost = loop
    # An empty line is best dealt with once, before any loop.
    for name in place.variables("list", "deque", within=place.head):
        for leave in returns * program.owns_lines(outermost):
            rows = program.under(f"if not {name}:", [leave])
            yield Change([program.before(outermost, rows)], f"not {name}")
    exits = (["break", "continue"] if place.loop else []) + returns
    pair = place.block[place.index : place.index + 2]
    # As two appends, which belong together.
    is_pair = len(pair) == 2 and len({program.text(it)[:4] for it in pair}) == 1
    for safe, unsafe in safeguards(place):
        if isinstance(statement, (ast.If, ast.While)):
            test = statement.test
            at = program.start(test)
            if not isinstance(getattr(test, "op", None), ast.Or):
                yield Change([Edit(at, at, f"{safe} and ")], safe)
            yield Change([Edit(at, at, f"{unsafe} or ")], unsafe)
        if not program.owns_lines(statement):
            continue
        for leave in exits:
            yield Change(
                [program.before(statement, program.under(f"if {unsafe}:", [leave]))], unsafe
            )
        for guarded in [] if blocks(statement) else [pair] * is_pair + [[statement]]:
            rows = program.under(f"if {safe}:", program.rows(guarded))
            yield Change([program.rewrite(guarded, rows)], safe)


def clear(place: Place) -> Iterator[Change]:
    """A loop that writes a shorter line back leaves old marbles behind it."""
    program, statement = place.program, place.statement
    if not isinstance(statement, LOOPS):
        return
    stores = [it for it in find([statement], ast.Subscript) if not place.is_read(it)]
    written = place.names_in([it.value for it in stores])
    row = program.unused_name("row", "cells")
    for name in written:
        if place.sorts.get(name) == "grid":
            rows = program.under(f"for {row} in {name}:", [f"{row}[:] = [0] * len({row})"])
            yield Change([program.before(statement, rows)], name)
        elif place.sorts.get(name) == "list":
            yield Change([program.before(statement, [f"{name}[:] = [0] * len({name})"])], name)
            for end in place.variables("int", within=stores):
                rest = f"{name}[{end}:] = [0] * (len({name}) - {end})"
                yield Change([program.after(statement, [rest])], name)


def cut(place: Place) -> Iterator[Change]:
    """A line that has grown past the board."""
    program, statement = place.program, place.statement
    if not isinstance(statement, (*LOOPS, ast.Assign)):
        return
    grown = [it.target for it in find([statement], ast.AugAssign)]
    grown += [it.value for it in find([statement], ast.Attribute) if it.attr in GROWING]
    grown += getattr(statement, "targets", [])
    whole = [it for it in grown if not isinstance(it, ast.Subscript)]
    for name in place.variables("list", "deque", within=whole):
        for capacity in place.capacities:
            rows = [f"del {name}[{capacity}:]"]
            if place.sorts[name] == "deque":
                rows = program.under(f"while len({name}) > {capacity}:", [f"{name}.pop()"])
            yield Change([program.after(statement, rows)], name)


def assignment(place: Place) -> Iterator[Change]:
    """A flag or a counter that is not set where it should be."""
    program, statement = place.program, place.statement
    forms = {"bool": ["= True", "= False"], "int": ["= 0", "= 1", "+= 1"], "list": ["= []"]}
    stored = place.names_in(
        [it for it in find(place.near_heads, ast.Name) if not place.is_read(it)]
    )
    rows = [f"{it} {form}" for it in stored for form in forms.get(place.sorts[it], [])]
    flags = [it for it in rows if it.endswith(("True", "False"))]
    for row in unique(flags + rows[:MOST_ASSIGNMENTS]):
        if isinstance(statement, ast.Pass):
            yield Change([program.replace(statement, row)], row)
        elif isinstance(statement, (*LOOPS, *JUMPS)):
            yield Change([program.before(statement, [row])], row)
        elif statement is place.block[-1] and place.loop:
            yield Change([program.after(statement, [row])], row)


def call(place: Place) -> Iterator[Change]:
    """A step that is not taken again where it should be, as a slide after an explosion."""
    program, statement = place.program, place.statement
    calls_own = program.calls_own_function
    steps = [it for it in place.near if isinstance(it, (ast.Expr, ast.Assign)) and calls_own([it])]
    is_last = place.loop and statement is place.block[-1] and not isinstance(statement, JUMPS)
    for row in unique(program.text(it) for it in steps if it.lineno == it.end_lineno):
        if isinstance(statement, ast.Pass):
            yield Change([program.replace(statement, row)], row)
        elif is_last or calls_own(place.head):
            yield Change([program.after(statement, [row])], row)


def remove(place: Place) -> Iterator[Change]:
    if len(place.block) > 1 and not isinstance(place.statement, LOOPS):
        yield Change([place.program.rewrite([place.statement], [])])


def move(place: Place) -> Iterator[Change]:
    """Out of its block, past a neighbour, or into a neighbour's block."""
    program, statement = place.program, place.statement
    if len(place.block) == 1 or isinstance(statement, LOOPS):
        return
    rows = program.rows([statement])
    targets = []
    for outer in unique([program.parents[statement], place.loop]):
        if isinstance(outer, (ast.If, *LOOPS)) and program.owns_lines(outer):
            targets += [program.before(outer, rows), program.after(outer, rows)]
    for other in place.block[max(place.index - 2, 0) : place.index + 3]:
        if other is statement or isinstance(other, ast.FunctionDef):
            continue
        is_later = other.lineno > statement.lineno
        targets.append((program.after if is_later else program.before)(other, rows))
        for inner in blocks(other):
            if program.owns_lines(inner[0]):
                inside = program.before(inner[0], rows), program.after(inner[-1], rows)
                targets.append(inside[0] if is_later else inside[1])
    yield from (Change([program.rewrite([statement], []), it]) for it in targets)


def rename(place: Place) -> Iterator[Change]:
    """An inner loop that overwrites variables of the loop round it."""
    program = place.program
    if not place.loop or not isinstance(place.statement, LOOPS):
        return
    inner = find([place.statement], ast.Name)
    outer = {
        it.id for it in find([place.loop], ast.Name) if not place.is_read(it) and it not in inner
    }
    shared = unique(it.id for it in inner if not place.is_read(it) and it.id in outer)
    for names in [*combinations(shared, 1), *combinations(shared, 2)]:
        uses = [it for it in inner if it.id in names]
        edits = [program.replace(it, program.unused_name(it.id)) for it in uses]
        yield Change(edits, ", ".join(names))


def scope(place: Place) -> Iterator[Change]:
    """A function assigns a variable of its own, where the one outside it was meant."""
    program, function = place.program, place.function
    if not function or place.block is not function.body:
        return
    # Only docstrings and declarations come before it, and neither has a name or a call.
    if find(place.block[: place.index], (ast.Name, ast.Call)):
        return
    outer = program.around(function, ast.FunctionDef)
    assigned = [it for it in find([program.tree], ast.Name) if not place.is_read(it)]
    outside = {it.id for it in assigned if program.around(it, ast.FunctionDef) is outer}
    for name in unique(it.id for it in assigned if program.around(it, ast.FunctionDef) is function):
        if name in outside:
            row = f"{'nonlocal' if outer else 'global'} {name}"
            yield Change([program.before(place.statement, [row])], row)


def flush(place: Place) -> Iterator[Change]:
    """What a loop does when a run ends, once more for the run that it ends in."""
    program, loop = place.program, place.loop
    if not loop or not program.owns_lines(loop):
        return
    if program.parents[place.statement] is loop and not isinstance(place.statement, ast.If):
        return
    for end in range(place.index + 1, min(place.index + LONGEST_COPY, len(place.block)) + 1):
        copied = place.block[place.index : end]
        rows = program.rows(copied)
        versions = [rows]
        if not blocks(place.statement):
            tests = place.variables("int", "list", within=copied)[:3]
            versions += [program.under(f"if {it}:", rows) for it in tests]
        if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name):
            index = loop.target.id
            versions.append([re.sub(rf"\b{index}\b", f"({index} + 1)", it) for it in rows])
        yield from (Change([program.after(loop, it)]) for it in versions)
        # The line after the loop may do a part of it already.
        following = next((it for it in program.statements if it.lineno > loop.end_lineno), None)
        if following and program.text(following) in map(str.strip, rows):
            yield Change([program.rewrite([following], rows)])
        for leave in find([loop], ast.Break):
            if program.around(leave, LOOPS) is loop and program.owns_lines(leave):
                yield Change([program.before(leave, rows)])


def repeat(place: Place) -> Iterator[Change]:
    """What is done once, or a fixed number of times, goes on for as long as it finds something."""
    program, statement = place.program, place.statement
    if isinstance(statement, ast.If) and not statement.orelse:
        start = program.start(statement)
        yield Change([Edit(start, start + len("if"), "while")])
    if isinstance(statement, ast.For) and program.owns_lines(statement.body[0]):
        first, *rest = statement.body
        if isinstance(first, ast.Expr) and program.calls_own_function([first]) and rest:
            rows = program.under(f"while {program.text(first)}:", program.rows(rest))
            yield Change([program.rewrite([statement], rows)])
        if find(statement.body, ast.Break):
            header = Edit(program.start(statement), program.end(statement.iter), "while True")
            yield Change([header])
    pair = place.block[place.index : place.index + 2]
    is_step = isinstance(statement, ast.Expr) and program.calls_own_function([statement])
    if is_step and place.loop and len(pair) == 2:
        rows = program.under(f"while {program.text(statement)}:", program.rows(pair[1:]))
        yield Change([program.rewrite(pair, rows)])
