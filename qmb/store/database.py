"""Opening the data folder."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Self

import msgspec

from . import damage, health, migrations
from .locks import locked

log = logging.getLogger(__name__)


class Database:
    """One `writer`, which may be used from a worker thread, and a `reader` that never waits for it."""

    on_disk = True

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / health.DATABASE
        #: Something in it could not be read.
        self.suspect = False
        self._writing = threading.Lock()
        with ExitStack() as opened, self.explained():
            self._opened = opened
            self._open()
            self.reader = opened.enter_context(closing(self.connect()))
            self._opened = opened.pop_all()

    def _open(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Two commands may start at once, and only one must find the folder new.
        with self.lock("upgrade", 60, f"Another qmb is upgrading {self.folder}. Try again in a minute."):
            # Better found now than in the middle of a game.
            health.examine(self.folder)
            with suppress(OSError):
                (self.folder / health.SUSPECT).unlink()
            self.writer = self._opened.enter_context(closing(self.connect()))
            try:
                self.writer.execute("PRAGMA synchronous = FULL")
                self.writer.execute("PRAGMA journal_mode = WAL")
            finally:
                # On a full disk. The next start would take an empty file for a wiped one.
                with suppress(OSError):
                    if not self.path.stat().st_size:
                        self.path.unlink()
            migrations.migrate(self.writer)
        if aside := damage.unanswered(self.folder):
            log.warning("%s %s", *damage.report(aside))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # Closing a connection under a thread that is using it crashes the process.
        with self._writing, ExitStack() as last:
            if self.suspect or (error and health.is_damage(error)):
                # The last to close would write the WAL into the damaged file, unless it can only read.
                with suppress(sqlite3.Error):
                    last.enter_context(health.peek(self.folder)).execute("PRAGMA user_version")
            self._opened.close()
        if isinstance(error, sqlite3.Error):
            with self.explained():
                raise error

    def connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)

    def lock(self, name: str, patience: float, refusal: str) -> AbstractContextManager[None]:
        return locked(self.folder / f"{name}.lock", patience, refusal)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._writing, self.watched(), self.writer:
            self.writer.execute("BEGIN IMMEDIATE")
            yield self.writer

    def outside_changes(self) -> int:
        """A number that changes when another process has written. It waits for a save that is under way."""
        with self._writing, self.watched():
            return int(self.writer.execute("PRAGMA data_version").fetchone()[0])

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Take note of damage on its way up, where a game or a socket may swallow the error."""
        try:
            yield
        except (sqlite3.Error, msgspec.DecodeError) as error:
            if health.is_damage(error) or isinstance(error, msgspec.DecodeError):
                self.suspect = True
                health.suspect(self.folder)
            raise

    def explained(self) -> AbstractContextManager[None]:
        return health.explained(self.folder)
