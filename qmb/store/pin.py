"""The owner PIN."""

import hashlib
import logging
import re
import secrets
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from ..errors import UserError
from . import settings
from .database import Database
from .files import write_private
from .health import PIN_COPY

log = logging.getLogger(__name__)

#: On a Raspberry Pi's boot partition, which any computer can write to. Windows adds `.txt` unasked.
RESET_FILES = tuple(
    Path(folder, f"qmb-reset-pin{suffix}")
    for folder in ("/boot/firmware", "/boot")
    for suffix in ("", ".txt", ".txt.txt")
)
_QUARTER_HOUR = 900


class Guard(Struct, frozen=True):
    """The PIN's hash, and the reset files already obeyed, which would otherwise reset it again."""

    pin: str = ""
    files: str = ""

    @classmethod
    def read(cls, connection: sqlite3.Connection) -> "Guard":
        return cls(settings.get(connection, "pin"), settings.get(connection, "pin-files"))

    @classmethod
    def shut(cls) -> "Guard":
        """No PIN fits it, and only a reset file that is saved from now on counts."""
        return cls(f"lost:{secrets.token_hex(16)}", "\n".join(_marks(RESET_FILES)))


class Pin:
    """Hashing takes a moment, and choosing waits for the disk: keep both off the hub's loop."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def stored(self) -> str:
        """The salt and the hash, or nothing on a new box. Read afresh, since `qmb pin` can change it."""
        return settings.get(self._database.reader, "pin")

    def choose(self, pin: str, *, replacing: str) -> str:
        """Refuses unless what is stored is still `replacing`. Returns what is stored now."""
        if not re.fullmatch(r"[0-9]{4,12}", pin):
            raise UserError("A PIN is 4 to 12 digits.")
        stored = _hashed(pin, secrets.token_hex(16))
        with self._database.transaction() as writer:
            if settings.get(writer, "pin") != replacing:
                raise UserError("This box already has a PIN.")
            settings.put(writer, "pin", stored)
            self._copy(writer)
        return stored

    def reset(self) -> None:
        with self._database.transaction() as writer:
            settings.put(writer, "pin", "")
            self._copy(writer)

    def keep_safe(self, last_resort: Callable[[], Guard]) -> None:
        """A copy lies beside the database, since a box with no PIN belongs to the first guest who asks.

        A new database takes the PIN from that copy, or else from `last_resort`.
        """
        database, copy = self._database, None
        with suppress(OSError, msgspec.DecodeError):
            copy = msgspec.json.decode((database.folder / PIN_COPY).read_bytes(), type=Guard)
        is_new = not database.reader.execute("SELECT 1 FROM settings WHERE name = 'pin'").fetchone()
        if not is_new and copy == Guard.read(database.reader):
            return
        with database.transaction() as writer:
            if is_new:
                guard = copy or last_resort()
                rows = [("pin", guard.pin), ("pin-files", guard.files)]
                writer.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", rows)
            if database.on_disk:
                self._copy(writer)

    def _copy(self, writer: sqlite3.Connection) -> None:
        """Before the commit, so that no PIN is ever in the database alone."""
        with self._database.explained():
            write_private(self._database.folder / PIN_COPY, msgspec.json.encode(Guard.read(writer)))

    def reset_if_asked(self, files: Iterable[Path]) -> bool:
        """Once for each saving of a file, since the hub's user may not delete from the boot partition."""
        marks, seen = _marks(files), settings.get(self._database.reader, "pin-files").splitlines()
        if marks == seen:
            return False
        asked = not set(marks).issubset(seen)
        try:
            with self._database.transaction() as writer:
                settings.put(writer, "pin-files", "\n".join(marks))
                if asked:
                    settings.put(writer, "pin", "")
                self._copy(writer)
        except (sqlite3.Error, UserError) as error:
            log.warning("The file that resets the PIN must wait for the next start: %s", error)
            return False
        return asked


def _marks(files: Iterable[Path]) -> list[str]:
    marks = []
    for path in files:
        with suppress(OSError):
            # FAT keeps local time, so a file's time shifts by whole quarter hours when the clocks change.
            marks.append(f"{path} {int(path.stat().st_mtime) % _QUARTER_HOUR}")
    return marks


def is_pin(given: str, stored: str) -> bool:
    return bool(stored) and secrets.compare_digest(_hashed(given, stored.partition(":")[0]), stored)


def _hashed(pin: str, salt: str) -> str:
    return f"{salt}:{hashlib.scrypt(pin.encode(), salt=salt.encode(), n=2**14, r=8, p=1).hex()}"
