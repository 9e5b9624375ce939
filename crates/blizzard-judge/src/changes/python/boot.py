"""Starts the search's tool, which a host runs like any solution: a request in, its answer out.

The judge writes the other files of this folder into `MODULES`, and a request compiles only those
that it needs.
"""

from __future__ import annotations

import importlib
import json
import sys
from importlib.machinery import ModuleSpec
from typing import Any

PACKAGE = "blizzard_fix"
MODULES: dict[str, str] = {}


class Importer:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        loader: Any = self
        is_ours = name.partition(".")[0] == PACKAGE
        return ModuleSpec(name, loader, is_package=name == PACKAGE) if is_ours else None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        text = MODULES.get(module.__name__.partition(".")[2], "")
        exec(compile(text, module.__name__, "exec"), vars(module))


importer: Any = Importer()
sys.meta_path.insert(0, importer)
request = json.loads(sys.stdin.read())
for answer in importlib.import_module(f"{PACKAGE}.{request['task']}").answer(request):
    # At once, so that the judge can tell which candidate ended the whole run.
    print(json.dumps(answer), flush=True)
