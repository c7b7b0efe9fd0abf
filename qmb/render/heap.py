"""Keeping the TV's memory small, and its collection out of the frames' way."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def release_memory() -> None:
    """glibc keeps the holes that large pictures leave in its heap, unless it is asked for them."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


@contextmanager
def frozen() -> Iterator[None]:
    """Hide what is loaded so far from the collector, which would stall a frame to search all of it."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
