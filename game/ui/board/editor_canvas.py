"""What a game supplies for the editor to show a draft: the finished look, however unfinished the board."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Generic, TypeVar

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.ui.board.camera import Camera
from game.ui.board.roster import Roster

DraftT = TypeVar("DraftT")


class Canvas(ABC, Generic[DraftT]):
    """The picture of one draft."""

    least_room: ClassVar[tuple[float, float] | None] = None
    """For a board that is drawn on squared paper and can grow: the least room to give it, in board units."""
    turns_upright: ClassVar[bool] = False
    """Whether the board is turned a quarter on an upright screen, as its `View` is."""

    def __init__(self, draft: DraftT, roster: Roster) -> None:
        self.draft = draft
        self.roster = roster

    @property
    @abstractmethod
    def bounds(self) -> FRect | None:
        """All that there is so far, in board units. None for an empty table."""

    @property
    def is_growing(self) -> bool:
        """Whether its track has an end to draw on from."""
        return True

    def spot(self, cell: Point) -> Vector2:
        """Where a cell lies, in board units."""
        return Vector2(cell)

    def in_cells(self, spot: Vector2) -> Vector2:
        """The reverse of `spot`. It may lie between cells."""
        return spot

    @abstractmethod
    def paint_table(self, surface: Surface) -> None:
        """Fill the surface with what is the same wherever the camera looks."""

    def paint_ground(self, surface: Surface, camera: Camera) -> Iterator[None]:
        """Add what is the same for every draft, in steps. `camera.rect` is the room to draw in."""
        return iter(())

    @abstractmethod
    def paint(self, surface: Surface, camera: Camera) -> Iterator[None]:
        """Paint the draft on the ground. Yield about every millisecond, so that a frame can be drawn."""


def paint_at_once(painting: Iterator[None]) -> None:
    """Run a painting that could be done in slices to its end."""
    for _step in painting:
        pass
