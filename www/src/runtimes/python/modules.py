"""Undoes what a solution assigned to the attributes of modules, before the next one is loaded."""

import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

# The harness restores the first two after every run, and makes the third anew.
SKIPPED = ("builtins", "sys", "__main__", __package__)
WORD = re.compile(r"\w+")
originals: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {}
bootstrap = vars(sys.modules["_frozen_importlib"])
find_and_load: Callable[..., ModuleType] = bootstrap["_find_and_load"]
open_imports = 0


def remember_new_modules() -> None:
    for name in sys.modules.keys() - originals.keys():
        module = sys.modules[name]
        if type(module) is ModuleType and name.partition(".")[0] not in SKIPPED:
            originals[name] = (vars(module), dict(vars(module)))


def load_and_remember(*arguments: Any) -> ModuleType:
    """Python calls this only for a module that is not loaded yet."""
    global open_imports
    open_imports += 1
    try:
        return find_and_load(*arguments)
    finally:
        open_imports -= 1
        if not open_imports:  # Until then, some modules are half made.
            remember_new_modules()


def install() -> None:
    remember_new_modules()
    bootstrap["_find_and_load"] = load_and_remember


def restore(source: str) -> None:
    """Only the names in `source`: a module's own changes to its state must stay."""
    words = set(WORD.findall(source))
    for names, original in originals.values():
        for word in words & original.keys():
            names[word] = original[word]
        for word in (words & names.keys()) - original.keys():
            if not isinstance(names[word], ModuleType):  # Importing a submodule adds it.
                del names[word]
