"""Standard streams and files, as the solution sees them."""

import builtins
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any
from weakref import WeakSet

import page_host

REAL_OPEN, REAL_OS_OPEN = io.open, os.open
open_files: WeakSet[IO[Any]] = WeakSet()


def locate(file: Any, is_writing: bool = False) -> Any:
    """The path that stands in for a file. Any other is looked for in an empty folder."""
    if isinstance(file, int):
        return file
    return page_host.locate(os.fsdecode(file), is_writing) or file


def open_file(file: Any, mode: str = "r", *rest: Any, **options: Any) -> IO[Any]:
    opened = REAL_OPEN(locate(file, "r" not in mode), mode.replace("x", "w"), *rest, **options)
    open_files.add(opened)
    return opened


def open_descriptor(path: Any, flags: int, *rest: Any, **options: Any) -> int:
    is_writing = bool(flags & (os.O_WRONLY | os.O_CREAT))
    return REAL_OS_OPEN(locate(path, is_writing), flags & ~os.O_EXCL, *rest, **options)


def redirected(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda path, *rest, **options: function(locate(path), *rest, **options)


def install() -> None:
    """`os.path`, `pathlib`, `codecs` and `fileinput` all go through these."""
    vars(builtins)["open"] = vars(io)["open"] = open_file
    os.open = open_descriptor
    for name in ("stat", "lstat", "access"):
        vars(os)[name] = redirected(vars(os)[name])


def connect_streams() -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        opened = open_descriptor(f"/dev/{name}", os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        stream = open_file(number, "w" if number else "r", encoding="utf-8", closefd=False)
        vars(sys)[name] = vars(sys)[f"__{name}__"] = stream


def flush_all() -> None:
    for stream in [sys.stdout, sys.stderr, *open_files]:
        with suppress(Exception):  # The solution has closed or replaced it.
            stream.flush()


def clean_up(folder: str) -> None:
    """Descriptors and folders are outside the interpreter's memory, so they would outlast a run."""
    for stream in list(open_files):
        with suppress(OSError, ValueError):
            stream.close()
    for parent, folders, names in os.walk(folder, topdown=False):
        for name in names:
            os.remove(f"{parent}/{name}")
        for name in folders:
            os.rmdir(f"{parent}/{name}")
