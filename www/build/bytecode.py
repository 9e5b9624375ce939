"""Runs in Pyodide, and copies its standard library with bytecode for what a start imports."""

import importlib
import py_compile
import sys
import zipfile
from pathlib import Path

# What the page's harness, its tracer and most solutions import.
MODULES = """
    array ast atexit collections contextlib copy heapq json linecache math pprint queue re signal
    threading tokenize traceback typing weakref
""".split()


def add_bytecode(copy: str) -> None:
    for name in MODULES:
        importlib.import_module(name)
    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    # Stored as they are, since the site compresses the whole file, which is smaller.
    with zipfile.ZipFile(library) as source, zipfile.ZipFile(copy, "w") as target:
        for entry in source.infolist():
            content, path = source.read(entry), f"{library}/{entry.filename}"
            target.writestr(zipfile.ZipInfo(entry.filename), content)
            if path in loaded:
                target.writestr(zipfile.ZipInfo(f"{entry.filename}c"), compiled(content, path))


def compiled(source: bytes, path: str) -> bytes:
    Path("module.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("module.py", "module.pyc", path, doraise=True, invalidation_mode=unchecked)
    return Path("module.pyc").read_bytes()
