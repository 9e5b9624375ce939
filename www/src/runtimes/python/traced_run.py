"""Runs a solution with a tracer."""

import builtins
import json
from array import array

from . import harness
from .instrument import TracedProgram
from .tracer import Tracer
from .watch import Watch


def prepare(source: str) -> TracedProgram | None:
    try:
        return TracedProgram(source, harness.PATH)
    except SyntaxError, RecursionError:
        return None  # The rewritten source nests deeper than Python allows.


def run(program: TracedProgram, most_lines: int) -> tuple[str, array[int]]:
    """Gives the trace's events, after the rest of it as JSON."""
    tracer = Tracer(program, most_lines)
    vars(builtins).update(tracer.hooks())
    harness.run_code(program.code, Watch(harness.PATH, harness.source))
    return json.dumps(tracer.finish()), tracer.events
