"""Runs main.py as `python main.py` would, but without site packages. It can count or trace the run.

The arguments are `plain`, `counting MOST_TURNS` or `tracing MOST_LINES`. What it finds goes into
files in the current folder. Modules are imported late, since starting up is most of a small run.
"""

from __future__ import annotations

import _sitebuiltins
import atexit
import builtins
import marshal
import sys

from .turns import HOOK, TurnCounter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, TracebackType
    from typing import Any

    from .watch import Watch

PATH = "main.py"
# A solution may rebind it.
real_open = open


def load(name: str) -> Any:
    with real_open(__file__.replace("start.py", f"{name}.code"), "rb") as file:
        return marshal.loads(file.read())


def read_source() -> str:
    with real_open(PATH, encoding="utf-8") as file:
        return file.read()


def save(name: str, content: bytes) -> None:
    with real_open(name, "wb") as file:
        file.write(content)


def counting(most_turns: int) -> CodeType:
    watches: list[Watch] = []

    def report(lines: list[int]) -> None:
        save(".turns", str([counter.turns(), lines]).encode())

    def watch() -> None:
        from .watch import Watch

        watches.append(Watch(PATH, read_source()))
        watches[0].start()

    def halt() -> None:
        import os

        try:
            watches[0].halt()
        finally:
            watches[0].stop()
            report(watches[0].lines())
            try:
                sys.stdout.flush()
            finally:
                os._exit(0)

    counter = TurnCounter(most_turns, watch, halt)
    vars(builtins)[HOOK] = counter.hook
    atexit.register(report, [])
    code: CodeType = load("counting")
    return code


def tracing(most_lines: int) -> CodeType:
    import json
    from types import SimpleNamespace

    from .tracer import Tracer

    program: Any = SimpleNamespace(**load("tracing"))
    tracer = Tracer(program, most_lines)
    vars(builtins).update(tracer.hooks())

    @atexit.register
    def report() -> None:
        save(".trace", json.dumps(tracer.finish()).encode())
        save(".events", tracer.events.tobytes())

    code: CodeType = program.code
    return code


def show_error(
    kind: type[BaseException], error: BaseException, steps: TracebackType | None
) -> None:
    """Leaves out the calls that led to the solution."""
    while steps and steps.tb_frame.f_code.co_filename != PATH:
        steps = steps.tb_next
    sys.__excepthook__(kind, error.with_traceback(steps), steps)


def main() -> None:
    mode, *most = sys.argv[1:]
    code = load(mode) if mode == "plain" else globals()[mode](int(most[0]))
    for name in ("exit", "quit"):
        vars(builtins)[name] = _sitebuiltins.Quitter(name, "")
    if sys.version_info >= (3, 12):
        from .library import hide_newer_names

        hide_newer_names()
    sys.argv = [PATH]
    sys.excepthook = show_error
    # Our own two calls are under the solution's.
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = PATH
    exec(code, vars(module))
