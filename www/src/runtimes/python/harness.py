"""Runs a solution again and again in one interpreter, each time as if it were a new process."""

import atexit
import builtins
import json
import linecache
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any, NoReturn

import page_host

from . import files, modules
from .failures import Unsupported, describe
from .turns import HOOK, TurnCounter, compile_counting
from .watch import Halt, Watch

FOLDER = os.getcwd()
PATH = f"{FOLDER}/solution.py"
# Under a higher limit, recursion without end would fill the browser's memory.
# This is more than one call for each cell in each cast of the largest input.
DEEPEST = 250_000
set_recursion_limit = sys.setrecursionlimit
source = ""
code: CodeType
counting_code: CodeType


def exit_at_once(status: int) -> NoReturn:
    page_host.drop_output()  # `os._exit` flushes nothing.
    raise SystemExit(status)


def start_in_place(thread: threading.Thread) -> None:
    """There are no threads. One that only wraps `main` to get a deeper stack can do without."""
    if sys._getframe(1).f_code.co_filename != PATH:
        raise Unsupported("threading")  # A pool's worker would wait for ever.
    with suppress(SystemExit):
        thread.run()


files.install()
threading.Thread.start = start_in_place  # type: ignore[method-assign, assignment]
threading.Thread.join = lambda *_, **__: None  # type: ignore[method-assign]
threading.stack_size = lambda *_: 0
os._exit = exit_at_once
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, DEEPEST))
modules.install()
# A solution may rebind names in these, and the next run must not inherit that.
NAMESPACES = [(vars(module), dict(vars(module))) for module in (builtins, sys)]


def load(text: str) -> str:
    """Gives the compile error as JSON, or null."""
    global source, code, counting_code
    modules.restore(source)
    source = text
    linecache.cache[PATH] = (len(source), None, source.splitlines(True), PATH)
    try:
        code = counting_code = compile(source, PATH, "exec")
    except (SyntaxError, ValueError) as error:
        message = "".join(traceback.format_exception_only(error))
        return json.dumps({"message": message, "line": getattr(error, "lineno", None)})
    with suppress(RecursionError):  # It nests too deeply, so only the clock limits it.
        counting_code = compile_counting(source, PATH)
    return "null"


def restore_namespaces() -> None:
    for names, original in NAMESPACES:
        names.update(original)
        for added in names.keys() - original.keys():
            del names[added]


def free_traceback(error: BaseException) -> None:
    """From the inside, one frame at a time: freeing a long chain overflows the browser's stack."""
    steps = []
    step, error.__traceback__ = error.__traceback__, None
    while step:
        steps.append(step)
        step = step.tb_next
    while steps:
        steps.pop().tb_next = None


def execute(program: CodeType, names: dict[str, Any], watch: Watch) -> None:
    try:
        try:
            exec(program, names)
        finally:
            set_recursion_limit(1000)
            atexit._run_exitfuncs()
            files.flush_all()
            page_host.stop_clock()
            watch.stop()
            restore_namespaces()
    except BaseException as error:
        is_halted = isinstance(error, Halt)
        ending = {"lines": watch.lines()} if is_halted else describe(error, PATH)
        page_host.report(json.dumps(ending))
        free_traceback(error)


def run(most_turns: int | None = None) -> int | None:
    """Gives the number of turns, if there is a limit on them."""
    watch = Watch(PATH, source)
    if most_turns is None:
        run_code(code, watch)
        return None
    counter = TurnCounter(most_turns, watch.start, watch.halt)
    vars(builtins)[HOOK] = counter.hook  # `restore_namespaces` takes it out again.
    run_code(counting_code, watch)
    return counter.turns()


def run_code(program: CodeType, watch: Watch) -> None:
    os.chdir(FOLDER)
    sys.argv = [PATH]
    files.connect_streams()
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=PATH, __builtins__=builtins)
    signal.signal(signal.SIGINT, watch.on_signal)
    execute(program, vars(main), watch)
    vars(main).clear()
    files.close_all()
