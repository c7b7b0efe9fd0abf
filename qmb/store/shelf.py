"""The automatic backups in a data folder. Reading one loads Pillow, which a launch can do without."""

from contextlib import suppress
from pathlib import Path

from ..bank.progress import no_progress
from ..engine.remembered import Remembered
from ..errors import UserError
from . import damage
from .files import number_in

#: In the data folder: the automatic backups, and what each restore replaced.
FOLDER = "backups"


def automatic(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted((folder / FOLDER).glob("automatic-*.qmb"), key=number_in, reverse=True)


def on_offer(folder: Path) -> dict[str, Path]:
    """By name: the automatic backups, and the one that was kept when the database was last set aside."""
    found = {path.name: path for path in automatic(folder)}
    if (aside := damage.latest(folder)) and (spared := aside / damage.BACKUP).exists():
        with suppress(OSError):
            if not any(map(spared.samefile, found.values())):
                found[aside.name] = spared
    return found


def made(path: Path) -> int | None:
    """When a backup was made, if all of it is sound and this release can restore it."""
    from .backup_file import checked

    with suppress(UserError), checked(path, no_progress) as backup:
        return backup.box.made
    return None


def dated(path: Path) -> int | None:
    """When a backup says that it was made, without reading it through."""
    from .backup_file import label

    box = label(path)
    return box.made if box else None


def latest_sound(folder: Path) -> Path | None:
    return next((path for path in automatic(folder) if made(path) is not None), None)


def remembered_in(path: Path) -> Remembered:
    from .backup_file import label

    box = label(path)
    return box.remembered if box else Remembered()
