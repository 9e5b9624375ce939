"""Runs a solution many times in one process, which is far quicker than a clean start for each.

It only sorts candidates out. What is offered has also been through the real check.
"""

from __future__ import annotations
import __future__

import ast
import io
import os
import sys
from itertools import chain, repeat
from types import CodeType
from typing import Any, NamedTuple, NoReturn

PATH = "<solution>"
TURN = "__turn__"
DEEPEST = 10_000
set_recursion_limit = sys.setrecursionlimit


class Trial(NamedTuple):
    ending: str  # "right", "wrong", "crash" or "hang"
    turns: int
    line: int | None = None  # Of a crash.


class OutOfTurns(BaseException):
    pass


class Output(io.BytesIO):
    def close(self) -> None:
        """What was written is read after the solution has closed it."""


def halt() -> NoReturn:
    raise OutOfTurns


def prepare(source: str) -> None:
    """Keeps a solution from ending this process, or from outliving its run."""
    vars(os)["_exit"] = sys.exit
    vars(sys)["setrecursionlimit"] = lambda limit: set_recursion_limit(min(limit, DEEPEST))
    if "threading" in source:
        import threading

        stand_ins = {"start": lambda thread: thread.run(), "join": lambda *_: None}
        for name, stand_in in stand_ins.items():
            setattr(threading.Thread, name, stand_in)


def spliced(source: bytes, edits: list[dict[str, Any]], offset: int = 0) -> bytes:
    """`source` starts at `offset` of the text that the edits are about."""
    for edit in reversed(sorted(edits, key=lambda it: (it["from"], it["to"]))):
        before, after = source[: edit["from"] - offset], source[edit["to"] - offset :]
        source = before + edit["text"].encode() + after
    return source


def count_turns(block: list[Any]) -> None:
    for node in block:
        for part in ("body", "orelse", "finalbody", "handlers", "cases"):
            count_turns(getattr(node, part, []))
        if isinstance(node, (ast.For, ast.While)):
            at: Any = dict(lineno=node.lineno, end_lineno=node.lineno, col_offset=0)
            call = ast.Call(ast.Name(TURN, ast.Load(), **at), [], [], **at)
            node.body.insert(0, ast.Expr(call, **at))


def build(tree: ast.Module) -> CodeType:
    count_turns(tree.body)
    code: CodeType = compile(tree, PATH, "exec", __future__.annotations.compiler_flag)
    return code


def read_line(_prompt: object = "") -> str:
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.rstrip("\n")


def has_answer(output: str, answer: int | None) -> bool:
    """As the check reads it: at the very end, or else alone on the last line that is a number."""
    last = output.replace(":", " ").replace("=", " ").rsplit(None, 1)[-1:]
    lines = (line.strip() for line in reversed(output.splitlines()))
    given = [*last, next((line for line in lines if line.isdigit()), "")]
    if answer is None:
        return any(it.isdigit() and it != "0" for it in given)
    return str(answer) in given


def run(parts: list[CodeType], case: dict[str, Any], **hooks: object) -> Trial:
    """`parts` are a solution's statements, in order. `case` is one of the judge's `Case`s."""
    printed, written = Output(), Output()
    opened: list[Any] = []

    def open_file(file: object, mode: str = "r", *_: object, **__: object) -> Any:
        target = {1: printed, "/dev/stdout": printed, 2: Output()}.get(file, written)
        raw = io.BytesIO(case["text"].encode()) if "r" in mode else target
        opened.append(raw if "b" in mode else io.TextIOWrapper(raw, "utf-8"))
        return opened[-1]

    left = repeat(None, case["mostTurns"])
    names = {"__name__": "__main__", "__file__": "main.py", "open": open_file, "input": read_line}
    names.update(hooks)
    names[TURN] = chain(left, iter(halt, None)).__next__
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = open_file(0), open_file(1, "w"), open_file(2, "w")
    ending, line = "", None
    try:
        for part in parts:
            exec(part, names)
    except SystemExit as leaving:
        ending = "crash" if leaving.code else ""
    except OutOfTurns:
        ending = "hang"
    except Exception as error:
        ending, step = "crash", error.__traceback__
        while step:
            line = step.tb_lineno if step.tb_frame.f_code.co_filename == PATH else line
            step = step.tb_next
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
        names.clear()
    if not ending:
        for stream in opened:
            if not stream.closed:
                stream.flush()
        output = (printed.getvalue().strip() or written.getvalue()).decode(errors="replace")
        ending = "right" if has_answer(output, case["answer"]) else "wrong"
    return Trial(ending, case["mostTurns"] - left.__length_hint__(), line)
