"""Ends a run that has passed a limit, and finds the loop that it is stuck in.

A first signal starts a short watch of the lines that run, and a second one ends the run.
Before the first, nothing is monitored, so an ordinary run pays nothing.
"""

import ast
import sys
from collections import Counter
from types import CodeType, FrameType

TOOL = sys.monitoring.DEBUGGER_ID
LINE, JUMP = sys.monitoring.events.LINE, sys.monitoring.events.JUMP
sys.monitoring.use_tool_id(TOOL, "watch")


class Halt(BaseException):
    """Raised through the solution to end it."""


class Watch:
    def __init__(self, path: str, source: str) -> None:
        self.path, self.source = path, source
        self.visits: Counter[int] = Counter()
        # The solution's calls that were under way at the limit, from 0 for the innermost.
        self.heights: dict[FrameType, int] = {}
        # The outermost of those that has run since, and its lines. The calls inside it do return.
        self.height = 0
        self.outer_lines: set[int] = set()
        self.halted_at: int | None = None

    def on_signal(self, _number: int, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        if not frame:
            return
        if self.heights:
            self.halted_at = self.halted_at or frame.f_lineno or frame.f_code.co_firstlineno
            raise Halt
        while frame:
            self.heights[frame] = len(self.heights)
            frame = frame.f_back
        # A loop on one line never starts a new line, but it jumps.
        for event in (LINE, JUMP):
            sys.monitoring.register_callback(TOOL, event, self.on_step)
        sys.monitoring.set_events(TOOL, LINE | JUMP)

    def on_step(self, code: CodeType, *_place: int) -> object:
        if code.co_filename != self.path:
            return sys.monitoring.DISABLE
        if self.halted_at:
            raise Halt  # Again at each line, since a bare `except:` catches it.
        frame = sys._getframe(1)
        if line := frame.f_lineno:
            self.visits[line] += 1
            height = self.heights.get(frame, -1)
            if height > self.height:
                self.height, self.outer_lines = height, set()
            if height == self.height:
                self.outer_lines.add(line)
        return None

    def stop(self) -> None:
        sys.monitoring.set_events(TOOL, 0)

    def lines(self) -> list[int]:
        """The lines of the loop that repeat. Without a loop, all that repeat, or the stuck one."""
        if not self.halted_at:
            return []
        repeating = sorted(line for line, count in self.visits.items() if count > 1)
        loops = [
            range(node.lineno, node.end_lineno + 1)
            for node in ast.walk(ast.parse(self.source))
            if isinstance(node, (ast.While, ast.For))
        ]
        around = [loop for loop in loops if all(line in loop for line in self.outer_lines)]
        if not around or self.outer_lines.isdisjoint(repeating):
            return repeating or [self.halted_at]
        loop = min(around, key=len)
        return [loop.start, *(line for line in repeating if line in loop[1:])]
