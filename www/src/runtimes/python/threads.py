"""There are no threads. One runs when it is joined, or else after the main program.

That is an order which real threads could take too, unless one of them waits for another.
"""

import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from .failures import Unsupported, what_is_lacking

WAITING = "threads that wait for each other"
real_sleep = time.sleep
# Started, and not yet run.
waiting: list[threading.Thread] = []
running: list[threading.Thread] = []


def refuse(*_: object, **__: object) -> NoReturn:
    raise Unsupported(WAITING)


def start(thread: threading.Thread) -> None:
    if sys._getframe(1).f_globals["__name__"] != "__main__":
        refuse()  # A pool's worker would wait for ever.
    waiting.append(thread)


def join(thread: threading.Thread, timeout: float | None = None) -> None:
    if thread in running or timeout is not None:
        refuse()
    if thread not in waiting:
        return
    waiting.remove(thread)
    running.append(thread)
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        if what_is_lacking(error) or isinstance(error, RecursionError):
            raise
        traceback.print_exception(error)  # It ends only its own thread.
    finally:
        running.pop()


@contextmanager
def finishing() -> Iterator[None]:
    """Runs the threads that the main program leaves, also if it calls `exit`."""
    try:
        yield
    except SystemExit:
        join_all()
        raise
    join_all()


def join_all() -> None:
    while thread := next((it for it in waiting if not it.daemon), None):
        join(thread)


def install() -> None:
    stand_ins = {
        "start": start,
        "join": join,
        "is_alive": lambda thread: refuse() if thread in waiting else thread in running,
    }
    for name, stand_in in stand_ins.items():
        setattr(threading.Thread, name, stand_in)
    # Queues, events, semaphores and futures all wait through this.
    threading.Condition.wait = refuse  # type: ignore[method-assign]
    threading.stack_size = lambda *_: 0
    time.sleep = lambda seconds: refuse() if waiting else real_sleep(seconds)
