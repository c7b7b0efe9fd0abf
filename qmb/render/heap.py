"""Keeping the TV's memory small."""

import ctypes
import sys


def release_memory() -> None:
    """glibc keeps the holes that large pictures leave in its heap, unless it is asked for them."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
