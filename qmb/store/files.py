"""Small files beside the database."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Whole or not at all, even if the power goes. Only this user and root may read it."""
    part = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        part.touch(0o600)
        with part.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError, AttributeError):
            # A command run by root must leave a file that the box's own user can read.
            status = path.parent.stat()
            os.chown(part, status.st_uid, status.st_gid)
        part.replace(path)
    finally:
        with suppress(OSError):
            part.unlink()
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make a renaming last. Windows cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def keep_unreadable(folder: Path, what: str, content: bytes | str) -> Path:
    """Named for its content: a date can come round again on a box with no clock battery."""
    content = content.encode() if isinstance(content, str) else content
    path = folder / f"damaged-{what}-{hashlib.sha256(content).hexdigest()[:12]}.json"
    with suppress(OSError):
        if not path.exists():
            write_whole(path, content)
    return path


def number_in(path: Path) -> int:
    """Files are put in order by the number that ends their names, never by their dates."""
    number = path.stem.rpartition("-")[2]
    return int(number) if number.isdecimal() else 0
