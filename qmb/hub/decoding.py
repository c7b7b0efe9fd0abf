"""Turning a client's bytes into a message, or into a refusal that says what is wrong with them."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from ..engine.errors import Refusal

T = TypeVar("T")

#: Counting the message itself. A form's list of ticks is at 3, and a quiz's running order at 5.
DEEPEST = 16

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in _STEPS)


def decode(data: bytes, decoder: msgspec.json.Decoder[T], largest: int) -> T:
    """Raises `Refusal`, and nothing else."""
    if len(data) > largest:
        raise Refusal(f"A message may hold {largest} bytes at most.", code="oversized")
    # The count spares nearly every message the closer look.
    if data.count(b"[") + data.count(b"{") > DEEPEST and _is_too_deep(data):
        raise Refusal(f"A message may nest {DEEPEST} deep at most.", code="oversized")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(f"That message makes no sense: {str(error)[:200]}.", code="malformed") from None


def _is_too_deep(data: bytes) -> bool:
    brackets = _STRING.sub(b"", data).translate(None, _NOT_BRACKETS)
    return max(accumulate(map(_STEPS.__getitem__, brackets)), default=0) > DEEPEST
