"""Runs a solution. After each run, runtime.ts puts the interpreter's memory back as it was."""

import ast
import atexit
import builtins
import json
import linecache
import os
import signal
import sys
import traceback
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any, NoReturn

import page_host

from . import files, library, threads
from .failures import describe
from .turns import HOOK, TurnCounter, compile_counting
from .versions import compile_plain, objections
from .watch import Halt, Watch

FOLDER = os.getcwd()
PATH = f"{FOLDER}/solution.py"
# Under a higher limit, recursion without end would fill the browser's memory.
DEEPEST = 1_000_000
set_recursion_limit = sys.setrecursionlimit
is_recursion_cut = False
# Freeing a long traceback would overflow the browser's stack.
never_freed: list[BaseException] = []
source = ""
code: CodeType
counting_code: CodeType


def exit_at_once(status: int) -> NoReturn:
    page_host.drop_output()  # `os._exit` flushes nothing.
    raise SystemExit(status)


def limit_recursion(limit: int) -> None:
    global is_recursion_cut
    is_recursion_cut = limit > DEEPEST
    set_recursion_limit(min(limit, DEEPEST))


files.install()
threads.install()
library.hide_newer_names()
os._exit = exit_at_once
sys.setrecursionlimit = limit_recursion
# A solution may rebind names in these, which the report of its end needs.
NAMESPACES = [(vars(module), dict(vars(module))) for module in (builtins, sys)]


def check(text: str) -> str:
    """Gives the judge's `Compilation` or `CompileError` as JSON."""
    try:
        compile(text, PATH, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        message = "".join(traceback.format_exception_only(error))
        return json.dumps({"error": {"message": message, "line": getattr(error, "lineno", None)}})
    version = f"Python {sys.version_info.major}.{sys.version_info.minor}"
    return json.dumps({"compilation": {"version": version, "objections": objections(text)}})


def load(text: str) -> None:
    global source, code, counting_code
    source = text
    linecache.cache[PATH] = (len(source), None, source.splitlines(True), PATH)
    code = counting_code = compile_plain(source, PATH)
    with suppress(RecursionError):  # It nests too deeply, so only the clock limits it.
        counting_code = compile_counting(source, PATH)
        import_ahead(ast.parse(source))


def import_ahead(tree: ast.Module) -> None:
    """Otherwise every run would load its modules anew."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            with suppress(Exception):  # The run will fail there, if it gets there.
                exec(compile(ast.Module([node], []), PATH, "exec"), {})


def describe_end(error: BaseException, watch: Watch) -> dict[str, Any]:
    if not isinstance(error, Halt):
        return describe(error, PATH, is_recursion_cut)
    return {"unsupported": threads.WAITING} if threads.waiting else {"lines": watch.lines()}


def execute(program: CodeType, names: dict[str, Any], watch: Watch) -> None:
    try:
        try:
            with threads.finishing():
                exec(program, names)
        finally:
            set_recursion_limit(1000)
            atexit._run_exitfuncs()
            files.flush_all()
            page_host.stop_clock()
            watch.stop()
            for namespace, original in NAMESPACES:
                namespace.update(original)
    except BaseException as error:
        page_host.report(json.dumps(describe_end(error, watch)))
        never_freed.append(error)


def run(most_turns: int | None = None) -> int | None:
    """Gives the number of turns, if there is a limit on them."""
    watch = Watch(PATH, source)
    if most_turns is None:
        run_code(code, watch)
        return None
    counter = TurnCounter(most_turns, watch.start, watch.halt)
    vars(builtins)[HOOK] = counter.hook
    run_code(counting_code, watch)
    return counter.turns()


def run_code(program: CodeType, watch: Watch) -> None:
    os.chdir(FOLDER)
    sys.argv = [PATH]
    files.connect_streams()
    if random := sys.modules.get("random"):
        random.seed()  # Or it would give the same numbers in every run.
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=PATH, __builtins__=builtins)
    signal.signal(signal.SIGINT, watch.on_signal)
    execute(program, vars(main), watch)
    files.clean_up(FOLDER)
