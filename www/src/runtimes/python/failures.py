"""Tells a solution's crash from something that this Python lacks."""

import errno
import sys
import traceback
from collections import deque
from typing import Any

# Judges often run a Python from before 3.12, whose standard library has these.
REMOVED_MODULES = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp
    lib2to3 mailcap nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib"""
STANDARD_MODULES = sys.stdlib_module_names | set(REMOVED_MODULES.split())
SHOWN_FRAMES = 6


class Unsupported(BaseException):
    """Names what the solution needs."""


def what_is_lacking(error: BaseException) -> str | None:
    if isinstance(error, Unsupported):
        return str(error)
    # The whole name must match: `collections.deque` is no module in any Python.
    if isinstance(error, ModuleNotFoundError) and error.name in STANDARD_MODULES:
        return f"import {error.name}"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return error.strerror
    return None


def describe(error: BaseException, path: str, is_recursion_cut: bool) -> dict[str, Any]:
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return {}
    if lacking := what_is_lacking(error):
        return {"unsupported": lacking}
    steps = traceback.walk_tb(error.__traceback__)
    own = deque((it for it in steps if it[0].f_code.co_filename == path), SHOWN_FRAMES)
    if not own and not isinstance(error, (SystemExit, MemoryError)):
        raise error  # It did not come from the solution.
    line = own[-1][1] if own else None
    if isinstance(error, RecursionError) and is_recursion_cut:
        return {"unsupported": f"recursion this deep (it may have no end: see line {line})"}
    shown = traceback.StackSummary.extract(own).format()
    message = "".join(shown + traceback.format_exception_only(error))
    return {"crash": message, "line": line}
