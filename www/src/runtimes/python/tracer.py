"""Writes the trace that trace-writer.ts describes, here since a call to the page is slow."""

from __future__ import annotations

import sys
from array import array

from .values import (
    CONTAINERS,
    EVENT,
    LEAST,
    LIMITS,
    MOST,
    NUMBER,
    OTHER,
    SCALARS,
    encode,
    fields,
    is_record,
    snapshot,
)
from .watch import Halt

TYPE_CHECKING = False  # The command loads this in every traced run.
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

    from .instrument import TracedProgram

CALL, RETURN, MOST_EVENTS = EVENT["call"], EVENT["return"], LIMITS["events"]
SET = EVENT["set"]
UNKNOWN = array("i", [OTHER])


def hook_name(hook: str) -> str:
    return f"__trace_{hook}__"


class Container:
    """One that variables hold. However many they are, it is compared and encoded once."""

    def __init__(self, value: Any, can_compare: bool) -> None:
        self.value, self.can_compare = value, can_compare
        self.variables: set[int] = set()
        self.read()

    def read(self) -> None:
        self.encoded = array("i", encode(self.value))
        seen = snapshot(self.value) if self.can_compare else None
        self.parts = seen[0] if seen else None
        self.copies = seen[1] if seen else []


class Tracer:
    def __init__(self, program: TracedProgram, most_lines: int) -> None:
        self.program, self.lines_left = program, most_lines
        self.events = array("i")
        self.is_cut = False
        self.ids = dict(program.variables)
        self.keys = list(self.ids)
        self.owned: list[dict[str, int]] = [{} for _ in program.functions]
        for (name, function), variable in self.ids.items():
            self.owned[function][name] = variable
        # By variable: what was last written, and the container or the record that it holds.
        self.written: dict[int, Any] = {}
        self.held: dict[int, Container] = {}
        self.records: dict[int, tuple[Any, dict[str, Any]]] = {}
        self.containers: dict[int, Container] = {}
        # Whether the running line can change a container or a record.
        self.may_change = False
        # A call's frame and function, `may_change` of its caller, and that function's outer call.
        self.stack: list[tuple[FrameType, int, bool, FrameType | None]] = []
        self.running: dict[int, FrameType | None] = {}

    def hooks(self) -> dict[str, Any]:
        hooks = (self.line, self.assign, self.enter, self.leave)
        return {hook_name(hook.__name__): hook for hook in hooks}

    def line(self, line: int, may_change: bool) -> None:
        if self.may_change:
            self.write_changes()
        self.lines_left -= 1
        if self.lines_left < 0 or len(self.events) > MOST_EVENTS:
            self.is_cut = True
            raise Halt
        self.may_change = may_change
        self.events.append(line)

    def assign(self, variable: int, value: Any) -> Any:
        last = self.written.get(variable)
        if type(value) is int and type(last) is int and LEAST <= value <= MOST:
            if last != value:
                self.written[variable] = value
                self.events.extend((SET, variable, NUMBER, value))
        else:
            self.bind(variable, value)
        return value

    def enter(self, function: int, result: Any = None) -> Any:
        if self.may_change:
            self.write_changes()
        frame = sys._getframe(1)
        outer = self.running.get(function)
        self.stack.append((frame, function, self.may_change, outer))
        self.events.extend((CALL, function))
        self.may_change = False
        if outer:
            self.forget(function)
        self.resume(function, frame)
        return result

    def leave(self, result: Any = None) -> Any:
        # A generator that is closed during a pause has already left.
        if self.stack and self.stack[-1][0] is sys._getframe(1):
            if self.may_change:
                self.write_changes()
            _, function, self.may_change, outer = self.stack.pop()
            self.events.append(RETURN)
            self.forget(function)
            self.resume(function, outer)
        return result

    def finish(self) -> dict[str, Any]:
        self.write_changes()
        self.events.extend([RETURN] * len(self.stack))
        variables = [{"name": name, "function": function} for name, function in self.keys]
        names = {"functions": self.program.functions, "variables": variables}
        return {"names": names, "isCut": self.is_cut}

    def resume(self, function: int, frame: FrameType | None) -> None:
        self.running[function] = frame
        if frame:
            owned = self.owned[function]
            for name, value in frame.f_locals.items():
                if name in owned:
                    self.bind(owned[name], value)

    def forget(self, function: int) -> None:
        for variable in self.owned[function].values():
            if type(self.written.pop(variable, None)) is not int:
                self.release(variable)

    def release(self, variable: int) -> None:
        if container := self.held.pop(variable, None):
            container.variables.remove(variable)
            if not container.variables:
                del self.containers[id(container.value)]
        elif record := self.records.pop(variable, None):
            for name in record[1]:
                self.release(self.field(variable, name))

    def bind(self, variable: int, value: Any, is_field: bool = False) -> None:
        kind = type(value)
        if kind in SCALARS or issubclass(kind, int):
            self.release(variable)
            if kind is not int or not LEAST <= value <= MOST:
                self.write(variable, array("i", encode(value)))
            elif self.written.get(variable) != value:
                self.written[variable] = value
                self.events.extend((SET, variable, NUMBER, value))
        elif issubclass(kind, CONTAINERS):
            if container := self.containers.get(id(value)):
                self.may_change = True  # As by `+=`.
                if container.parts != container.copies:
                    self.update(container)
            else:
                container = Container(value, not self.program.defines_equality)
            self.release(variable)
            self.held[variable] = self.containers[id(value)] = container
            container.variables.add(variable)
            self.write(variable, container.encoded)
        else:
            self.release(variable)
            self.write(variable, UNKNOWN)
            if not is_field and is_record(value):
                self.records[variable] = (value, {})
                self.bind_fields(variable)

    def field(self, variable: int, name: str) -> int:
        owner, function = self.keys[variable]
        key = (f"{owner}.{name}", function)
        if key not in self.ids:
            self.ids[key] = self.owned[function][key[0]] = len(self.keys)
            self.keys.append(key)
        return self.ids[key]

    def bind_fields(self, variable: int) -> None:
        record, known = self.records[variable]
        for name, value in fields(record).items():
            if known.get(name) is not value and not name.endswith("__"):
                known[name] = value
                self.bind(self.field(variable, name), value, is_field=True)

    def write_changes(self) -> None:
        for variable in self.records:
            self.bind_fields(variable)
        for container in self.containers.values():
            if container.parts != container.copies:
                self.update(container)

    def update(self, container: Container) -> None:
        container.read()
        for variable in container.variables:
            self.write(variable, container.encoded)

    def write(self, variable: int, encoded: array[int]) -> None:
        if encoded != self.written.get(variable, UNKNOWN):
            self.events.extend((SET, variable))
            self.events.extend(encoded)
        self.written[variable] = encoded
