"""Finds the loop that a run is stuck in, by watching its lines for a moment after its limit.

Before the limit nothing is watched, so an ordinary run pays nothing.
"""

from __future__ import annotations

import sys
from collections import Counter

TYPE_CHECKING = False  # The command loads this in every traced run.
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, NoReturn


class Halt(BaseException):
    """Raised through the solution to end it."""


class Watch:
    def __init__(self, path: str, source: str) -> None:
        self.path = path
        self.source = source
        self.visits: Counter[int] = Counter()
        # The solution's calls that were under way at the limit, from 0 for the innermost.
        self.heights: dict[FrameType, int] = {}
        # The outermost of those that has run since, and its lines. The calls inside it do return.
        self.height = 0
        self.outer_lines: set[int] = set()
        self.halted_at: int | None = None

    def own_frames(self) -> list[FrameType]:
        frames = []
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_code.co_filename == self.path:
                frames.append(frame)
            frame = frame.f_back
        return frames

    def start(self) -> None:
        for frame in self.own_frames():
            self.heights.setdefault(frame, len(self.heights))
            frame.f_trace = self.on_event
        sys.settrace(self.on_event)

    def halt(self) -> NoReturn:
        innermost = self.own_frames()[0]
        self.halted_at = self.halted_at or innermost.f_lineno or innermost.f_code.co_firstlineno
        self.start()
        raise Halt

    def on_signal(self, _number: int, _frame: FrameType | None) -> None:
        """A first signal starts the watch, and a later one ends the run."""
        if self.own_frames():
            (self.halt if self.heights else self.start)()

    def on_event(self, frame: FrameType, event: str, _value: object) -> Any:
        if frame.f_code.co_filename != self.path:
            return None
        if event == "line" and self.halted_at:
            raise Halt  # A bare `except:` has caught it.
        if event == "line" and frame.f_lineno:
            self.visits[frame.f_lineno] += 1
            height = self.heights.get(frame, -1)
            if height > self.height:
                self.height = height
                self.outer_lines = set()
            if height == self.height:
                self.outer_lines.add(frame.f_lineno)
        return self.on_event

    def stop(self) -> None:
        sys.settrace(None)

    def lines(self) -> list[int]:
        """The lines of the loop that repeat. Without a loop, all that repeat, or the stuck one."""
        import ast

        if not self.halted_at:
            return []
        repeating = sorted(line for line, count in self.visits.items() if count > 1)
        loops = [
            range(node.lineno, (node.end_lineno or node.lineno) + 1)
            for node in ast.walk(ast.parse(self.source))
            if isinstance(node, (ast.While, ast.For))
        ]
        around = [loop for loop in loops if all(line in loop for line in self.outer_lines)]
        if not around or self.outer_lines.isdisjoint(repeating):
            return repeating or [self.halted_at]
        loop = min(around, key=len)
        return [loop.start, *(line for line in repeating if line in loop[1:])]
