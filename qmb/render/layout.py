"""A view, laid out as the pieces of one TV screen."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from ..engine import blocks
from ..engine.lobby import MOST_LISTED_TEAMS
from ..engine.ranking import FEW_SIDES
from ..engine.view import View
from . import furniture, keypad, subject, theme
from .boards import screen as boards
from .canvas import Canvas, Piece
from .column import Area, Column, canvas_for
from .menus import page
from .remote import Remote
from .sheets import Sheet

_WIDE = (blocks.Grid, blocks.Banner, blocks.Card, blocks.Subject)
#: What is kept clear for the MC: beside the lobby's keys, and under a game's blocks.
_MC_WIDTH, _MC_HEIGHT = 220, 110


@dataclass
class Screen:
    pieces: list[Piece]
    timer: tuple[float, float] | None = None
    #: Where each of the remote's keys is drawn.
    keys: dict[int, Area] = field(default_factory=dict)
    #: How far the blocks may reach from the middle.
    reach: float = 740
    board: boards.Staging | None = None


def compose(
    view: View,
    url: str,
    column: Column,
    remote: Remote | Sheet,
    message: str = "",
    unfit: Collection[str] = (),
) -> Screen:
    """`message` is a passing remark, shown in place of the view's own notice.

    `unfit` names the board artworks that the display has failed at.
    """
    sheet, notice = remote if isinstance(remote, Sheet) else remote.sheet(), message or view.notice
    if board := boards.board_of(view, sheet):
        around = boards.arrange(view, board, column, sheet, notice, unfit)
        return Screen(around.pieces, around.timer, around.keys, around.staging.area.width / 2, around.staging)
    if sheet.full:
        return _sheet(view, column, sheet, notice)
    return (_lobby if view.invite == "lobby" else _game)(view, url, column, sheet, notice)


def waiting(message: str) -> Screen:
    canvas = Canvas(theme.WIDTH, (), ())
    furniture.logo(canvas, theme.CENTRE, 470)
    canvas.text(message, theme.CENTRE, 680, size=42, colour=theme.SOFT, width=1500)
    return Screen(canvas.pieces)


def _has_mc(view: View) -> bool:
    return bool(view.presentation and view.presentation.mc)


def _lobby(view: View, url: str, column: Column, sheet: Sheet, notice: str) -> Screen:
    canvas, width = canvas_for(view, theme.WIDTH), furniture.JOIN_PANEL_LEFT - theme.LEFT - 68
    middle = theme.LEFT + width / 2
    furniture.logo(canvas, middle, 205, view.title)
    furniture.join_panel(canvas, view.code, url)
    furniture.version(canvas)
    indent = _MC_WIDTH * _has_mc(view)
    keys = keypad.strip(canvas, sheet, Area(theme.LEFT + indent, 950, width - indent, 64), lead="No phones?")
    if notice:
        furniture.notice(canvas, notice, middle, 944 if not keys else 880)
    area = Area(theme.LEFT, 356, width, 520 if notice and keys else 570)
    if _has_mc(view) and len(view.sides) <= MOST_LISTED_TEAMS:
        area = replace(area, height=476)
    stack = column.arrange(view, view.blocks, area)
    return Screen([*canvas.pieces, *stack.pieces], keys=keys)


def _game(view: View, url: str, column: Column, sheet: Sheet, notice: str) -> Screen:
    canvas = canvas_for(view, theme.WIDTH)
    if view.progress:
        furniture.tracker(canvas, view, view.progress)
    # Wide things keep the corner; the QR is back on the next screen.
    wide = any(isinstance(block, _WIDE) for block in view.blocks)
    wide |= len(view.sides) > FEW_SIDES and any(isinstance(block, blocks.Tally) for block in view.blocks)
    small_qr = view.invite == "qr" and not wide
    furniture.way_in(canvas, view, url, small_qr=small_qr)
    bottom = furniture.FOOTER_TOP - 10
    keys = keypad.strip(canvas, sheet, Area(theme.LEFT, bottom - 2, 1480, 64))
    if notice:
        furniture.notice(canvas, notice, theme.CENTRE, bottom - 66 if keys else furniture.FOOTER_TOP)
    timed = view.clock is not None and view.clock.kind == "countdown"
    staged = any(isinstance(block, blocks.Subject) for block in view.blocks)
    # A subject in play leaves room for a notice, so that pausing does not resize it.
    under_notice = notice or (staged and not subject.is_reveal(view.blocks))
    bottom -= 26 * bool(keys) + 50 * bool(keys and under_notice)
    top = 204 if view.progress else theme.TOP + 20
    width = theme.RIGHT_EDGE - theme.LEFT if staged else 1320 if small_qr else 1520
    area = Area(theme.CENTRE - width / 2, top, width, bottom - top)
    if staged:
        stack = subject.arrange(column, view, area, timed=timed)
    else:
        stack = column.arrange(view, view.blocks, area, timed=timed, leave=_MC_HEIGHT * _has_mc(view))
    return Screen([*stack.pieces, *canvas.pieces], stack.timer, keys, width / 2)


def _sheet(view: View, column: Column, sheet: Sheet, notice: str) -> Screen:
    canvas, width = canvas_for(view, theme.WIDTH), theme.RIGHT_EDGE - theme.LEFT
    if sheet.lens:
        if image := column.pictures(sheet.lens.picture.file):
            keypad.enlarged(canvas, sheet.lens, image, Area(theme.LEFT, theme.TOP, width, 900))
        timed = view.clock is not None and view.clock.kind == "countdown"
        strip = keypad.strip(canvas, sheet, Area(theme.LEFT, 962, width, 64))
        return Screen(canvas.pieces, (theme.RIGHT_EDGE - 90, theme.BOTTOM - 90) if timed else None, strip)
    pieces, keys = page.arrange(view, column, sheet, notice)
    return Screen(pieces, keys=keys)
