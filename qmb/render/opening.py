"""Opening the TV with the lobby's largest art already uploaded. It is painted once, and kept on the disk."""

import hashlib
import logging
import os
import struct
import threading
from io import BufferedReader
from pathlib import Path

import pygame

from .. import __version__
from ..engine.view import View
from ..paths import ASSETS
from . import backdrop, layout
from .art import Art, QrCode
from .column import Column
from .darkroom import Band, develop
from .display import Display
from .sheets import Sheet

log = logging.getLogger(__name__)

#: A file holds the number of its bands, and then each band's header and pixels.
_COUNT = struct.Struct("<H")
#: The width, the height, the four colour masks, the top, and the inked and solid parts.
_HEADER = struct.Struct("<2H4I9H")
_SUFFIX = ".pixels"
_BARE_LOBBY = View(
    role="tv", me=None, code="", invite="lobby", teams=(), sides=(), progress=None,
    blocks=(), controls=(), clock=None, notice="", prompt=0,
)  # fmt: skip


def open_display(size: tuple[int, int] | None, windowed: bool, folder: Path) -> Display:
    display = Display(size, windowed=windowed)
    display.begin_frame()
    edition, scale = _edition(), display.scale
    files = {art: folder / _name(art, scale, edition) for art in _in_every_lobby(display.size)}
    painted = {}
    for art, file in files.items():
        if (bands := _read(file)) is None:
            bands = develop(art, scale)
            painted[file] = _COUNT.pack(len(bands)) + b"".join(map(_packed, bands))
        display.darkroom.tray[art, scale] = bands
        display.upload_all()
    if painted:
        threading.Thread(target=_keep, args=(folder, painted, set(files.values())), name="opening").start()
    return display


def _in_every_lobby(size: tuple[int, int]) -> list[Art]:
    screen = layout.compose(_BARE_LOBBY, "", Column({}, lambda address: None), Sheet([], full=False))
    fixed = (piece.art for piece in screen.pieces if not isinstance(piece.art, QrCode))
    return [backdrop.Spotlight(*size), *fixed]


def _edition() -> str:
    """Changes with the code and the fonts that paint the art."""
    folders = (Path(__file__).parent, ASSETS / "fonts")
    changed = max(one.stat().st_mtime_ns for folder in folders for one in os.scandir(folder) if one.is_file())
    return f"{__version__} {changed}"


def _name(art: Art, scale: float, edition: str) -> str:
    return hashlib.sha256(repr((art, scale, edition)).encode()).hexdigest()[:24] + _SUFFIX


def _packed(band: Band) -> bytes:
    masks = (mask & 0xFFFFFFFF for mask in band.surface.get_masks())
    header = _HEADER.pack(*band.surface.size, *masks, band.top, *band.inked, *(band.solid or (0, 0, 0, 0)))
    return header + band.surface.get_buffer().raw


def _read(file: Path) -> list[Band] | None:
    try:
        with file.open("rb") as opened:
            (count,) = _COUNT.unpack(opened.read(_COUNT.size))
            bands = [_read_band(opened, file.stat().st_size) for _ in range(count)]
            return bands if bands and not opened.read(1) else None
    except (OSError, ValueError, struct.error, pygame.error):
        return None


def _read_band(opened: BufferedReader, length: int) -> Band:
    width, height, *fields = _HEADER.unpack(opened.read(_HEADER.size))
    if not 0 < 4 * width * height <= length - opened.tell():
        raise ValueError("The file is cut short.")
    masks, top, inked, solid = fields[:4], fields[4], pygame.Rect(fields[5:9]), pygame.Rect(fields[9:])
    surface = pygame.Surface((width, height), pygame.SRCALPHA if masks[3] else 0, 32, masks)
    opened.readinto(surface.get_buffer())  # type: ignore[arg-type]
    return Band(surface, top, inked, solid or None)


def _keep(folder: Path, painted: dict[Path, bytes], wanted: set[Path]) -> None:
    """Each file is whole or absent, whenever the power goes."""
    partial = folder / "partial"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for outdated in set(folder.glob(f"*{_SUFFIX}")) - wanted:
            outdated.unlink()
        try:
            for file, content in painted.items():
                with partial.open("wb") as opened:
                    opened.write(content)
                    opened.flush()
                    os.fsync(opened.fileno())
                partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        log.info("Cannot keep the lobby's art (%s), so the next start will paint it again.", error)
