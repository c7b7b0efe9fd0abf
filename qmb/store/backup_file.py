"""The backup's format: a zip of `box.json`, `questions.jsonl` and the host's pictures.

Built-in questions stay out, since the box that restores it has its own release of them.
"""

import hashlib
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from PIL import Image

from ..bank.limits import MAX_FILE_BYTES, MAX_MEDIA_BYTES, MAX_PIXELS, MAX_UNPACKED_BYTES
from ..bank.progress import Progress
from ..engine.answer_log import Answered
from ..engine.questions import Question
from ..engine.quizzes import Quiz
from ..engine.remembered import Remembered
from ..errors import UserError
from ..files import replacing
from ..protocol import Night
from .quizzes import MEDIA
from .records import PICTURES

FORMAT = 1
#: With its pictures, packed or not. The questions and the rest have the limit of any unpacked file.
MAX_BACKUP_BYTES = 2**30
TOO_LARGE = (
    f"over the limit of {MAX_BACKUP_BYTES >> 30} GB in all,"
    f" or of {MAX_UNPACKED_BYTES >> 20} MB without its pictures"
)
_BOX, _ROWS = "box.json", "questions.jsonl"
_PICTURE_NAME = re.compile(rf"{PICTURES}/[0-9a-f]{{24}}\.(?:png|jpg)")
_MEDIA_NAME = re.compile(rf"{MEDIA}/[0-9a-f]{{24}}\.(?:png|jpg|mp3|ogg|wav)")

Whole = Annotated[int, Meta(ge=0, le=2**62)]


class Row(Struct, frozen=True):
    origin: Literal["edited", "import", "typed"]
    question: Question


class _Version(Struct, frozen=True, kw_only=True):
    qmb_backup: int


class Box(_Version, frozen=True, kw_only=True):
    #: The release that wrote it, and when, in seconds since 1970.
    release: str
    made: Annotated[int, Meta(ge=0, le=2**34)]
    questions: Whole
    pictures: list[str]
    #: The built-in questions that the host has deleted.
    deleted: list[str]
    #: By question, the turn and the game in which it was last shown.
    played: dict[str, tuple[Whole, Whole]]
    #: By game, oldest first.
    history: dict[Whole, Night]
    remembered: Remembered
    answers: dict[Whole, list[Answered]] = {}
    #: Oldest first, and their pictures and sounds.
    quizzes: list[Quiz] = []
    media: list[str] = []


def is_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return _BOX in archive.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


def label(path: Path) -> Box | None:
    """What a backup says that it holds, unchecked."""
    # Damage in a zip is reported with errors of many types.
    with suppress(Exception), zipfile.ZipFile(path) as archive:
        return _open(archive, path).box
    return None


def is_intact(name: str, content: bytes) -> bool:
    """A picture is named for its content."""
    return hashlib.sha256(content).hexdigest()[:24] == PurePosixPath(name).stem


def write(path: Path, box: Box, rows: Iterable[Row], folder: Path) -> bool:
    """Whole or not at all, with the pictures from `folder`. Returns whether it is within the limits."""
    with (
        replacing(path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        archive.writestr(_BOX, msgspec.json.encode(box))
        with archive.open(_ROWS, "w") as lines:
            for row in rows:
                lines.write(msgspec.json.encode(row) + b"\n")
        for name in (*box.pictures, *box.media):
            archive.write(folder / name, name, zipfile.ZIP_STORED)
    return _fits(archive, path)


def _fits(archive: zipfile.ZipFile, path: Path) -> bool:
    sizes = {entry.filename: entry.file_size for entry in archive.infolist()}
    in_all = max(sum(sizes.values()), path.stat().st_size)
    return in_all <= MAX_BACKUP_BYTES and sizes[_BOX] + sizes.get(_ROWS, 0) <= MAX_UNPACKED_BYTES


class BackupFile:
    """Nothing is unpacked by the name that the zip gives it, so no path in one can lead anywhere."""

    def __init__(self, archive: zipfile.ZipFile, box: Box) -> None:
        self._archive, self.box = archive, box

    def rows(self) -> Iterator[Row]:
        with self._archive.open(_ROWS) as lines:
            yield from map(msgspec.json.Decoder(Row).decode, lines)

    def picture(self, name: str) -> bytes:
        with self._archive.open(name) as entry:
            return entry.read(MAX_MEDIA_BYTES)

    def check(self, progress: Progress) -> None:
        box, ids = self.box, set[str]()
        total = box.questions + len(box.pictures)
        if sorted(self._archive.namelist()) != sorted([_BOX, _ROWS, *box.pictures, *box.media]):
            raise ValueError("it does not hold the files that it lists")
        if not all(map(_MEDIA_NAME.fullmatch, set(box.media).union(*(quiz.files for quiz in box.quizzes)))):
            raise ValueError("a quiz's file is outside the data folder")
        if not all(is_intact(name, self.picture(name)) for name in box.media):
            raise ValueError("a quiz's file has been altered")
        for count, row in enumerate(self.rows()):
            question = row.question
            if not question.id or question.id in ids:
                raise ValueError(f"question {count + 1} has no id of its own")
            if question.picture and not _PICTURE_NAME.fullmatch(question.picture):
                raise ValueError(f"the picture of question {count + 1} is outside the data folder")
            ids.add(question.id)
            if count % 1000 == 0:
                progress("Checking", count, total)
        if len(ids) != box.questions:
            raise ValueError("some of its questions are missing")
        for count, name in enumerate(box.pictures, box.questions):
            self._check_picture(name)
            progress("Checking", count, total)

    def _check_picture(self, name: str) -> None:
        if not _PICTURE_NAME.fullmatch(name):
            raise ValueError("a picture's path is outside the data folder")
        if self._archive.getinfo(name).file_size > MAX_FILE_BYTES:
            raise ValueError(f"a picture is over the limit of {MAX_FILE_BYTES >> 20} MB")
        content = self.picture(name)
        if not is_intact(name, content):
            raise ValueError("a picture has been altered")
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content)) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ValueError(f"a picture is over the limit of {MAX_PIXELS // 10**6} megapixels")


@contextmanager
def checked(path: Path, progress: Progress) -> Iterator[BackupFile]:
    """Open a backup that has been read to its end and found sound."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}. Give the path of a backup.") from error
    with file:
        try:
            backup = _open(zipfile.ZipFile(file), path)
            backup.check(progress)
        except UserError:
            raise
        except zipfile.BadZipFile as error:
            raise UserError("That is not a qmb backup, or it is damaged. Choose another copy.") from error
        except Exception as error:
            # Damage in a zip or a picture is reported with errors of many types.
            cause = str(error)[:200].rstrip(".") if isinstance(error, ValueError) else "it cannot be unpacked"
            raise UserError(f"The backup is damaged: {cause}. Choose another copy.") from error
        yield backup


def _open(archive: zipfile.ZipFile, path: Path) -> BackupFile:
    if _BOX not in archive.namelist():
        raise UserError("That is not a qmb backup. A file of questions is imported, not restored.")
    # Only with these does Python unpack no more at a time than it is asked for.
    if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for one in archive.infolist()):
        raise ValueError("it has been packed again in another way")
    if not _fits(archive, path):
        raise UserError(f"The backup is {TOO_LARGE}.")
    with archive.open(_BOX) as entry:
        # With a size, no more than that is unpacked, whatever the zip claims.
        body = entry.read(MAX_UNPACKED_BYTES)
    if msgspec.json.decode(body, type=_Version).qmb_backup > FORMAT:
        raise UserError("The backup was written by a newer qmb. Upgrade this one, then restore it.")
    return BackupFile(archive, msgspec.json.decode(body, type=Box))
