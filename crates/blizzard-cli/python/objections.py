"""Prints the judge's `Objection`s to main.py, as JSON."""

import json
from pathlib import Path

from .versions import objections


def main() -> None:
    print(json.dumps(objections(Path("main.py").read_text(encoding="utf-8"))))
