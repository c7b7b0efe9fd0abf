"""Long polling, for a phone on which a websocket will not open.

The server reads no request bodies, so messages come up in headers. A request that fails ends the line,
and the client opens another, as it would after a socket.
"""

import asyncio
import binascii
import logging
import secrets
from base64 import b64decode
from contextlib import suppress
from http import HTTPStatus

from websockets.datastructures import Headers

from .lines import MOST_BUFFERED, Handler, HungUp
from .turnstile import Turnstile

log = logging.getLogger(__name__)

#: Follows a socket's path.
SUFFIX = "/poll"
LINE_HEADER, DATA_HEADER = "Qmb-Line", "Qmb-Data"
#: A poll is answered with nothing after this long, and a line that nobody polls for this long is closed.
POLL_SECONDS, UNPOLLED_SECONDS = 20, 8
_MOST_UNREAD = 128 * 1024

Answer = tuple[HTTPStatus, bytes]


class PolledLine:
    def __init__(self, address: str) -> None:
        self.address = address
        self.closed = False
        self._up: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._unread = 0
        self._down = bytearray()
        self._news, self._taken = asyncio.Event(), asyncio.Event()
        self._polled = asyncio.Event()
        self._polls = 0

    async def receive(self) -> bytes:
        if self.closed or (message := await self._up.get()) is None:
            raise HungUp
        self._unread -= len(message) + 1
        return message

    def send(self, *messages: bytes) -> None:
        if len(self._down) > MOST_BUFFERED:
            self.drop()
        elif not self.closed:
            self._down += b"\n".join((*messages, b""))
            self._news.set()

    async def drain(self) -> None:
        while self._down and not self.closed:
            self._taken.clear()
            await self._taken.wait()

    def drop(self) -> None:
        self._down.clear()
        self.close()

    def close(self) -> None:
        """What is unsent still goes to the next poll."""
        self.closed = True
        self._up.put_nowait(None)
        self._news.set()
        self._taken.set()

    def deliver(self, data: bytes) -> None:
        self._unread += len(data) + 1
        if self._unread > _MOST_UNREAD:
            self.drop()
            return
        for message in data.split(b"\n"):
            self._up.put_nowait(message)

    async def poll(self) -> bytes:
        self._polls += 1
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), POLL_SECONDS)
        finally:
            self._polls -= 1
            self._polled.set()
        waiting, self._down = bytes(self._down), bytearray()
        self._taken.set()
        if not self.closed:
            self._news.clear()
        return waiting

    async def until_finished(self) -> None:
        """Return once the client has had the last of it, or has stopped polling."""
        while self._down or not self.closed:
            self._polled.clear()
            try:
                await asyncio.wait_for(self._polled.wait(), UNPOLLED_SECONDS)
            except TimeoutError:
                if not self._polls:
                    self.drop()


class Polling:
    def __init__(self, turnstile: Turnstile) -> None:
        self._turnstile = turnstile
        self._lines: dict[str, PolledLine] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def answer(self, headers: Headers, address: str, handler: Handler) -> Answer:
        """Another site's page cannot set these headers without a preflight, which nothing here grants."""
        name = "".join(headers.get_all(LINE_HEADER))
        if name == "new":
            return self._open(address, handler)
        line = self._lines.get(name)
        if line is None:
            return HTTPStatus.GONE, b"That line is closed.\n"
        if DATA_HEADER not in headers:
            waiting = await line.poll()
            return (HTTPStatus.GONE if line.closed and not waiting else HTTPStatus.OK), waiting
        try:
            line.deliver(b64decode(_data(headers), validate=True))
        except (binascii.Error, ValueError):
            return HTTPStatus.BAD_REQUEST, f"{DATA_HEADER} must be base64.\n".encode()
        return HTTPStatus.OK, b""

    def _open(self, address: str, handler: Handler) -> Answer:
        if not self._turnstile.enter(address):
            return HTTPStatus.SERVICE_UNAVAILABLE, b"The box has too many connections.\n"
        name = secrets.token_hex(16)
        self._lines[name] = PolledLine(address)
        task = asyncio.create_task(self._keep(name, handler))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return HTTPStatus.OK, name.encode()

    async def _keep(self, name: str, handler: Handler) -> None:
        line = self._lines[name]

        async def serve() -> None:
            try:
                await handler(line)
            except Exception:
                log.exception("A polled line failed")
            line.close()

        try:
            await asyncio.gather(serve(), line.until_finished())
        finally:
            del self._lines[name]
            self._turnstile.leave(line.address)


def _data(headers: Headers) -> str:
    """A header holds 8 KB at most, so more goes on in `Qmb-Data-1` and so on."""
    parts = ["".join(headers.get_all(DATA_HEADER))]
    while more := headers.get_all(f"{DATA_HEADER}-{len(parts)}"):
        parts.append("".join(more))
    return "".join(parts)
