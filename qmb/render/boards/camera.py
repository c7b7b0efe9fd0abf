"""A plan seen in perspective, by a camera that swings slowly from side to side."""

import math
from dataclasses import dataclass

from pygame import FRect

from .plan import Point

#: How far the camera swings each way, and the seconds that it takes there and back.
_SWING, _SWING_SECONDS = math.radians(2.2), 16
#: When it is furthest to either side.
EXTREMES = (_SWING_SECONDS / 4, 3 * _SWING_SECONDS / 4)
#: The camera's distance, in half-depths of the board.
_DISTANCE = 9


@dataclass(slots=True)
class Sight:
    """Where a point is on the stage, what a unit of the plan becomes there, and the same for height."""

    at: Point
    across: Point
    down: Point
    scale: float


class Camera:
    """Keeps `bounds`, from `heights[0]` up to `heights[1]`, inside `area` all through its swing."""

    def __init__(self, bounds: FRect, heights: Point, area: FRect, wide: float) -> None:
        self._middle, self._wide = bounds.center, wide
        self._distance = _DISTANCE * max(bounds.height * wide, bounds.width * 0.6) / 2
        self._zoom, self._origin = 1.0, (0.0, 0.0)
        seen = []
        for seconds in EXTREMES:
            self.swing(seconds)
            corners = (bounds.topleft, bounds.topright, bounds.bottomleft, bounds.bottomright)
            seen += [self.see(corner, height).at for corner in corners for height in heights]
        (left, right), (top, bottom) = ((min(along), max(along)) for along in zip(*seen, strict=True))
        self._zoom = min(area.width / (right - left), area.height / (bottom - top))
        self._origin = (area.centerx, area.centery - self._zoom * (top + bottom) / 2)
        #: The highest that anything reaches on the stage.
        self.top = self._origin[1] + self._zoom * top
        #: The share of the area's height that it takes.
        self.fills = self._zoom * (bottom - top) / area.height
        self.swing(0)

    def swing(self, seconds: float) -> None:
        angle = _SWING * math.sin(math.tau * seconds / _SWING_SECONDS)
        self._cos, self._sin = math.cos(angle), math.sin(angle)

    def see(self, point: Point, height: float = 0) -> Sight:
        """It works on arrays of points and heights too."""
        cos, sin, wide = self._cos, self._sin, self._wide
        right, nearer = point[0] - self._middle[0], (point[1] - self._middle[1]) * wide
        right, nearer = right * cos - nearer * sin, right * sin + nearer * cos
        gap = self._distance - nearer
        scale, low = self._zoom * self._distance / gap, nearer / wide - height
        # How the point moves on the stage as it comes a unit nearer.
        spread, sink = scale * right / gap, scale * (low / gap + 1 / wide)
        return Sight(
            (self._origin[0] + right * scale, self._origin[1] + low * scale),
            (scale * cos + spread * sin, sink * sin),
            ((spread * cos - scale * sin) * wide, sink * cos * wide),
            scale,
        )
