"""The 3D board as a mesh: a prism for each face of each cell, and a wall of bricks for each edge."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import TYPE_CHECKING

from .. import theme
from ..art import Art
from .camera import EXTREMES, Camera
from .plan import EDGE_THICKNESS, Edge, Plan, Point, Tile
from .poses import Look
from .shared_art import Chequers
from .solids import Decal, Lid, Quad, walls

if TYPE_CHECKING:
    from .mesh import Mesh

#: The mesh's parts.
SOLIDS, WRITING = 0, 1
#: Lamp 0 is always on. After it come so many for each look, in the order of their numbers.
LAMPS, TILE, RING, WORDS = 3, 1, 2, 3
_BRICK, _BRICK_HEIGHT = 56, 0.8

#: An anchor, a lamp and a lid.
_Prism = tuple[int, int, Lid]


def _batched(decals: Iterable[Decal]) -> list[Quad]:
    """For decals that do not overlap: those with the same art are drawn in one call."""
    alike: defaultdict[Art, list[Decal]] = defaultdict(list)
    for decal in decals:
        alike[decal.art].append(decal)
    return [decal for batch in alike.values() for decal in batch]


def _bricks(edge: Edge, team: int) -> Iterator[tuple[Point, Lid]]:
    """One long top would not follow the perspective."""
    count, (x, y), upright = max(round(edge.length / _BRICK), 1), edge.centre, bool(edge.inwards[0])
    long = edge.length / count
    tile = Tile("square", EDGE_THICKNESS, long - 2) if upright else Tile("square", long - 2, EDGE_THICKNESS)
    for brick in range(count):
        along = long * (brick - (count - 1) / 2)
        lid = Lid(tile, theme.team_colour(team), team if brick in (0, count - 1) else None)
        yield (x, y + along) if upright else (x + along, y), lid


class Rig:
    """Its anchors are the cells, and then the bricks."""

    def __init__(self, plan: Plan, camera: Camera, floor: float, teams: Sequence[int]) -> None:
        self._plan, self._anchors = plan, list(plan.centres)
        edges: list[tuple[Edge, list[_Prism]]] = []
        for edge in sorted(plan.edges, key=lambda edge: edge.centre[1]):
            edges.append((edge, []))
            for at, lid in _bricks(edge, teams[edge.side]):
                edges[-1][1].append((len(self._anchors), 0, lid))
                self._anchors.append(at)
        self.brick_heights = [_BRICK_HEIGHT * floor] * (len(self._anchors) - len(plan.centres))
        cameras = [copy(camera) for _ in EXTREMES]
        for one, seconds in zip(cameras, EXTREMES, strict=True):
            one.swing(seconds)
        self._sights = [[one.see(anchor, floor) for one in cameras] for anchor in self._anchors]
        self._behind = [quad for edge, row in edges if edge.inwards[1] >= 0 for quad in self._row(row)]
        self._in_front = [quad for edge, row in edges if edge.inwards[1] < 0 for quad in self._row(row)]

    def mesh(self, looks: Sequence[tuple[Look, Look]]) -> "Mesh":
        """`looks` has each cell's before and after its latest change."""
        # Only this board needs numpy, which is slow to load.
        from .mesh import Mesh

        # A look that is fading out lies under the one that replaces it.
        tiers = [before for before, after in looks if before is not after], [after for _, after in looks]
        rows: defaultdict[tuple[int, int], list[_Prism]] = defaultdict(list)
        rings: list[Quad] = []
        writing: list[Quad] = []
        for tier, shown in enumerate(tiers):
            for look in shown:
                lid = look.tile[0].art
                assert isinstance(lid, Lid)
                row = rows[round(self._plan.centres[look.cell][1]), tier]
                row.append((look.cell, LAMPS * look.number + TILE, lid))
            lit = ((look, ring) for look in shown for ring in look.ring)
            rings += _batched(Decal(look.cell, LAMPS * look.number + RING, ring.art) for look, ring in lit)
            for layer in range(max((len(look.words) for look in shown), default=0)):
                writing += _batched(self._word(look, layer) for look in shown if layer < len(look.words))
        cells = [quad for place in sorted(rows) for quad in self._row(rows[place])]
        return Mesh(self._anchors, [*self._behind, *cells, *self._in_front, *rings], writing)

    def _row(self, prisms: Sequence[_Prism]) -> list[Quad]:
        """From the back and the outside in. No wall hides a lid in its own row, so the lids go last."""
        middle, anchors = self._plan.bounds.centerx, self._anchors
        prisms = sorted(prisms, key=lambda one: (anchors[one[0]][1], -abs(anchors[one[0]][0] - middle)))
        sides = [wall for prism in prisms for wall in walls(*prism, self._sights[prism[0]])]
        return [*sides, *_batched(Decal(*prism) for prism in prisms)]

    def _word(self, look: Look, layer: int) -> Decal:
        word = look.words[layer]
        down = word.y - self._plan.centres[look.cell][1]
        return Decal(
            look.cell, LAMPS * look.number + WORDS, word.art, not isinstance(word.art, Chequers), down
        )
