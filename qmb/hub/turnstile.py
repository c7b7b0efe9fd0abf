"""Limits on connections, which hold before a client has said who it is."""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import ServerConnection

#: 500 phones hold two sockets each, and behind a router they can all have one address.
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 3000, 1500
#: A long poll carries a message of 64 KiB as base64.
LARGEST_REQUEST = 128 * 1024
REQUEST_SECONDS = 10
_OTHER_FILES = 256


class Turnstile:
    def __init__(self) -> None:
        self._inside: Counter[str] = Counter()
        self._most = min(MOST_CONNECTIONS, _allow_files(MOST_CONNECTIONS + _OTHER_FILES) - _OTHER_FILES)

    def enter(self, address: str) -> bool:
        if self._inside[address] >= MOST_FROM_ONE_ADDRESS or self._inside.total() >= self._most:
            return False
        self._inside[address] += 1
        return True

    def leave(self, address: str) -> None:
        self._inside[address] -= 1
        if not self._inside[address]:
            del self._inside[address]


def _allow_files(wanted: int) -> int:
    """How many files may be open. The usual limit, 1,024 or 256, is below what a full room needs."""
    try:
        import resource
    except ImportError:
        return wanted
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return wanted if soft < 0 else soft


class CountedConnection(ServerConnection):
    """Cut off if there is no room for it, or if its request is too long or too slow."""

    def __init__(self, turnstile: Turnstile, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._turnstile = turnstile
        self._request_bytes = 0
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._address: str = (self.remote_address or ("",))[0]
        if self._turnstile.enter(self._address):
            self._deadline = self.loop.call_later(REQUEST_SECONDS, self._end_if_silent)
        else:
            self.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        if self._deadline:
            self._deadline.cancel()
            self._turnstile.leave(self._address)

    def data_received(self, data: bytes) -> None:
        if self.response is None:
            self._request_bytes += len(data)
            if self._request_bytes > LARGEST_REQUEST:
                self.transport.abort()
                return
        super().data_received(data)

    def _end_if_silent(self) -> None:
        if self.request is None:
            self.transport.abort()
