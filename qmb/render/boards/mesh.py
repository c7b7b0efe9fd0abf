"""Hundreds of quads that follow a few anchors on the plan, projected together and drawn in batches."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

import numpy as np
import pygame

from ..display import Display
from ..easel import ink
from ..geometry import Geometry
from ..plates import Plate
from .camera import Camera, Sight
from .pen import Pen
from .plan import Point
from .solids import Decal, Quad, Wall

_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_TRIANGLES = (0, 1, 2, 2, 3, 0)
#: A corner lies so far across and down its anchor's plane, and so much of the way down to the floor.
#: Upright art reaches right and lower instead, and anything may be nudged down the screen.
_ACROSS, _DOWN, _FALL, _RIGHT, _LOWER, _NUDGE = range(6)
_FLAT = [(x, y, 0, 0, 0, 0) for x, y in _CORNERS]


def _weights(quad: Quad) -> Sequence[tuple[float, ...]]:
    """A decal's are in halves of its art, whose size is known only once it is painted."""
    if isinstance(quad, Wall):
        # It starts just under its lid, so that no crack shows.
        tops = [(*end, 0, 0, 0, -1) for end in (quad.start, quad.end)]
        return [*tops, (*quad.end, 1, 0, 0, 0), (*quad.start, 1, 0, 0, 0)]
    return [(0, 0, 0, x, y, quad.down) for x, y in _CORNERS] if quad.upright else _FLAT


class Mesh:
    """Each of the `parts` runs from the back to the front. Other things can be drawn between them."""

    def __init__(self, anchors: Sequence[Point], *parts: Sequence[Quad]) -> None:
        self._parts, quads = parts, [quad for part in parts for quad in part]
        self._points: Any = tuple(np.array(anchors, np.float32).T.copy())
        self._anchors = np.repeat([quad.anchor for quad in quads], 4)
        self._lamps = np.repeat([quad.lamp for quad in quads], 4)
        self._wall_lamps = {quad.lamp for quad in quads if isinstance(quad, Wall)}
        self._units = np.array([row for quad in quads for row in _weights(quad)], np.float32).T
        inks = b"".join(bytes(ink(quad.colour if isinstance(quad, Wall) else "#FFFFFF")) for quad in quads)
        self._colours = np.frombuffer(inks, np.uint8).reshape(-1, 4).repeat(4, axis=0)
        self._corners = np.zeros((4 * len(quads), 2), np.float32)
        self._places = np.tile(np.array(_CORNERS, np.float32).clip(0), (len(quads), 1))
        self._indices = (4 * np.arange(len(quads))[:, None] + _TRIANGLES).astype(np.int32)
        self._era: object = None
        self._lit: tuple[list[float], float] | None = None

    def pose(self, camera: Camera, heights: list[float], alphas: list[float]) -> None:
        """There is a height for each anchor, and an alpha for each lamp."""
        tall: Any = np.array(heights, np.float32)
        seen = camera.see(self._points, tall)
        self._frames = np.array((*seen.at, *seen.across, *seen.down, tall * seen.scale))
        self._alphas, self._projected = alphas, False

    def trace(self, part: int, pen: Pen) -> None:
        """Draw a part one quad at a time, which any pen can do."""
        frames = self._frames.T.tolist()
        for quad in self._parts[part]:
            x, y, ax, ay, dx, dy, drop = frames[quad.anchor]
            if alpha := self._alphas[quad.lamp]:
                quad.trace(pen, Sight((x, y), (ax, ay), (dx, dy), 1), drop, alpha)

    def send(self, part: int, display: Display, geometry: Geometry, alpha: float) -> None:
        """Draw a part in one call for each run of quads that share their art."""
        self.fit(display, geometry)
        if self._lit != (self._alphas, alpha):
            self._light(alpha)
        if not self._projected:
            self._project(display.scale)
        geometry.blend(on=self._translucent)
        for call in self._calls[part]:
            if call() < 0:
                raise pygame.error(pygame.get_error())

    def fit(self, display: Display, geometry: Geometry) -> None:
        """Find the textures and their sizes, unless that has been done."""
        if self._era is display.era:
            return
        # The calls hold only addresses, so this keeps the textures alive.
        self._plates: list[Plate] = []
        self._calls: list[list[Callable[[], int]]] = [[] for _ in self._parts]
        arrays = (self._corners, self._colours, self._places, self._indices)
        addresses = [array.ctypes.data for array in arrays]
        halves, run = np.ones((2, len(self._corners)), np.float32), range(0)
        for calls, part in zip(self._calls, self._parts, strict=True):
            for art, quads in groupby(part, lambda quad: quad.art if isinstance(quad, Decal) else None):
                run, skin = range(run.stop, run.stop + len(list(quads))), None
                if art is not None:
                    self._plates.append(plate := display.plates.get(art))
                    plate.skin = plate.skin or geometry.skin(*plate.textures)
                    skin, unit = plate.skin[1], 2 * display.scale
                    halves[:, 4 * run.start : 4 * run.stop] = [plate.width / unit], [plate.height / unit]
                calls.append(geometry.call(skin, run, *addresses))
        units, (left, top) = self._units, display.origin
        self._weights = units[_ACROSS] * halves[0], units[_DOWN] * halves[1], units[_FALL].copy()
        lower = units[_LOWER] * halves[1] + units[_NUDGE]
        self._nudges = left + units[_RIGHT] * halves[0] * display.scale, top + lower * display.scale
        self._era, self._projected = display.era, False

    def _light(self, alpha: float) -> None:
        levels = (np.array(self._alphas) * (255.9 * alpha)).astype(np.uint8).take(self._lamps)
        self._colours[:, 3], self._shown = levels, (levels > 0).astype(np.float32)
        self._translucent = alpha < 1 or any(0 < self._alphas[lamp] < 1 for lamp in self._wall_lamps)
        self._lit, self._projected = (self._alphas, alpha), False

    def _project(self, scale: float) -> None:
        """What cannot be seen shrinks to a point, where it costs nothing to fill."""
        x, y, ax, ay, dx, dy, drop = (self._frames * scale).take(self._anchors, axis=1)
        (across, down, fall), (right, lower), corners = self._weights, self._nudges, self._corners
        np.multiply(x + ax * across + dx * down + right, self._shown, out=corners[:, 0])
        np.multiply(y + ay * across + dy * down + drop * fall + lower, self._shown, out=corners[:, 1])
        self._projected = True
