"""Hides from a solution the library's names that the judges' Python lacks."""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False  # The command loads this in every run.
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any


def hide_newer_names() -> None:
    """The solution imports a copy without them, since the library itself uses some."""
    with open(__file__.replace("library.py", "newer-python.tsv"), encoding="utf-8") as table:
        newer = {module: names for module, *names in map(str.split, table)}
    real_import = builtins.__import__
    copies: dict[str, ModuleType] = {}

    def judges_import(name: str, *rest: Any, **named: Any) -> ModuleType:
        module = real_import(name, *rest, **named)
        if name not in newer or sys._getframe(1).f_globals.get("__name__") != "__main__":
            return module
        if name in copies:
            return copies[name]
        kept = {key: value for key, value in vars(module).items() if key not in newer[name]}
        if "__all__" in kept:
            kept["__all__"] = [key for key in kept["__all__"] if key not in newer[name]]
        older = copies[name] = type(module)(name)
        vars(older).update(kept)
        return older

    vars(builtins)["__import__"] = judges_import
