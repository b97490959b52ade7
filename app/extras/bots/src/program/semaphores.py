"""Lets a confined program use multiprocessing. It is on the PYTHONPATH under that name.

The system keeps its semaphores in /dev/shm, which all programs share, and so no bot may use. This
makes them of pipes instead, and then gives its place to the real module.
"""

import importlib
import os
import sys
import threading
import time
from typing import Any, Optional

RECURSIVE = 0


class SemLock:
    """Stands for _multiprocessing.SemLock. Its value is the number of bytes in its pipe."""

    SEM_VALUE_MAX = 32767  # As on macOS. A pipe holds twice that.
    name = None
    count = owner = 0

    def __init__(self, kind: int, value: int, maxvalue: int, *_: Any) -> None:
        ends = list(real.Pipe(duplex=False))
        self.handle, self.kind, self.maxvalue = ends, kind, maxvalue
        os.set_blocking(ends[0].fileno(), False)
        os.write(ends[1].fileno(), bytes(min(value, self.SEM_VALUE_MAX)))

    @classmethod
    def _rebuild(cls, handle: Any, kind: int, maxvalue: int, _: None) -> "SemLock":
        lock = cls.__new__(cls)
        lock.handle, lock.kind, lock.maxvalue = handle, kind, maxvalue
        return lock

    def acquire(self, block: bool = True, timeout: Optional[float] = None) -> bool:
        start = time.monotonic()
        while not (self.kind == RECURSIVE and self._is_mine()):
            try:
                os.read(self.handle[0].fileno(), 1)
                break
            except BlockingIOError:
                left = None if timeout is None else start + timeout - time.monotonic()
                if not block or not self.handle[0].poll(left):
                    return False
        self.count, self.owner = self.count + 1, threading.get_ident()
        return True

    def release(self, *_: Any) -> None:
        self.count -= 1
        if self.kind != RECURSIVE or self.count == 0:
            os.write(self.handle[1].fileno(), b"\0")

    __enter__, __exit__ = acquire, release

    def _get_value(self) -> int:
        import fcntl
        import termios

        waiting = fcntl.ioctl(self.handle[0].fileno(), termios.FIONREAD, bytes(4))
        return int.from_bytes(waiting, sys.byteorder)

    def _is_zero(self) -> bool:
        return self._get_value() == 0

    def _is_mine(self) -> bool:
        return self.count > 0 and self.owner == threading.get_ident()

    def _count(self) -> int:
        return self.count

    def _after_fork(self) -> None:
        self.count = 0


setattr(importlib.import_module("_multiprocessing"), "SemLock", SemLock)
sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
del sys.modules[__name__]
real = importlib.import_module(__name__)
# Shared values then lie in the temporary folder.
importlib.import_module("multiprocessing.heap").Arena._dir_candidates = []
