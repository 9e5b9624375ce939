"""Runs a solution again and again in one interpreter, each time as if it were a new process."""

import atexit
import builtins
import json
import linecache
import os
import sys
import threading
import traceback
from types import CodeType
from typing import IO, Any, NoReturn

NAME = "solution.py"
STREAMS = ["/tmp/stdin", "/tmp/stdout", "/tmp/stderr"]
# A solution may rebind these, and the next run must not inherit that.
BUILTINS = dict(vars(builtins))
code: CodeType
adaptations: set[str] = set()


def leave(status: int = 0) -> NoReturn:
    raise SystemExit(status)


# There are no threads. One that only wraps `main` to get a deeper stack can run in place.
threading.Thread.start = threading.Thread.run
threading.Thread.join = lambda *_, **__: None
threading.stack_size = lambda *_: 0
os._exit = leave


def open_anything(file: Any, mode: str = "r", *rest: Any, **options: Any) -> IO[Any]:
    """Any file that a solution opens is its input, or its output."""
    if not isinstance(file, int):
        is_output = "r" not in mode
        if not str(file).endswith(("dev/stdin", "dev/stdout")):
            adaptations.add("output-file" if is_output else "input-file")
        file, mode = STREAMS[is_output], mode.replace("w", "a")
    return BUILTINS["open"](file, mode, *rest, **options)


def load(source: str) -> str:
    global code
    linecache.cache[NAME] = (len(source), None, source.splitlines(True), NAME)
    try:
        code = compile(source, NAME, "exec")
    except (SyntaxError, ValueError) as error:
        message = "".join(traceback.format_exception_only(error))
        return json.dumps({"message": message, "line": getattr(error, "lineno", None) or 0})
    return "null"


def connect_streams() -> list[IO[str]]:
    streams = []
    for number, path in enumerate(STREAMS):
        opened = os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        streams.append(open(number, "a" if number else "r", encoding="utf-8", closefd=False))
    sys.stdin, sys.stdout, sys.stderr = streams
    sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    return streams


def describe(error: BaseException) -> dict[str, Any]:
    frames = traceback.extract_tb(error.__traceback__, limit=-20)
    own = [frame for frame in frames if frame.filename == NAME]
    lines = traceback.format_list(own[-6:]) + traceback.format_exception_only(error)
    result = {"stopped": "crash", "stderr": "".join(lines)}
    return result | ({"lines": [own[-1].lineno]} if own else {})


def run() -> str:
    adaptations.clear()
    streams = connect_streams()
    names = {"__name__": "__main__", "__file__": NAME, "open": open_anything}
    result: dict[str, Any] = {}
    try:
        try:
            exec(code, names)
        finally:
            stop_clock()  # Given by python.ts.
            vars(builtins).update(BUILTINS)
            sys.setrecursionlimit(1000)
    except SystemExit as leaving:
        if leaving.code not in (None, 0):
            result = describe(leaving)
    except BaseException as error:
        result = describe(error)

    atexit._run_exitfuncs()
    names.clear()
    for stream in [sys.stdout, *streams]:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The solution has closed or replaced it.
    sys.stdin = sys.stdout = sys.stderr = None
    return json.dumps(result | {"adaptations": list(adaptations)})
