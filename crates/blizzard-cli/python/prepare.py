"""Compiles main.py once, as it is, counted and traced, for `start` to load in each run."""

import compileall
import marshal
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from .instrument import TracedProgram
from .turns import compile_counting
from .versions import compile_plain

PATH = "main.py"


def main() -> None:
    source = Path(PATH).read_text(encoding="utf-8")
    try:
        plain = compile_plain(source, PATH)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
    try:
        counting = compile_counting(source, PATH)
    except RecursionError:
        counting = plain  # It nests too deeply to be rewritten, so only the clock limits it.
    folder = Path(__file__).parent
    (folder / "plain.code").write_bytes(marshal.dumps(plain))
    (folder / "counting.code").write_bytes(marshal.dumps(counting))
    with suppress(SyntaxError, RecursionError):  # It nests too deeply to be traced.
        (folder / "tracing.code").write_bytes(marshal.dumps(vars(TracedProgram(source, PATH))))
    compileall.compile_dir(str(folder), quiet=2)
