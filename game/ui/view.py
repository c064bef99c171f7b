"""What a game supplies to be seen. A view draws states and animates events, and knows no rule."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, Generic

from pygame import FRect, Rect, Surface

from game.engine.actions import Action
from game.engine.events import Event
from game.engine.rules import GameState, R, Rules, S
from game.ui.beat import Beat
from game.ui.camera import Camera
from game.ui.caption import Lesson
from game.ui.offer import Offer, Spot
from game.ui.roster import Roster
from game.ui.standing import Standing

_WORTH_TURNING = 1.12


class View(ABC, Generic[R, S]):
    """The table calls `show` and `resize` before anything else.

    Everything that moves is kept in board units, so the window may change size in mid-animation.
    """

    piece: ClassVar[str]
    """The picture that stands for a player."""
    lessons: ClassVar[tuple[Lesson, ...]]
    """The whole rules in reading order, the aim of the game first."""
    turns_upright: ClassVar[bool] = False
    """Whether the board is turned a quarter where that makes it larger."""

    bounds: FRect
    """The board with its margin, in board units. Set by the subclass."""
    camera: Camera

    def __init__(self, rules: R, roster: Roster) -> None:
        self.rules = rules
        self.roster = roster
        self._still: Surface | None = None

    def camera_for(self, area: Rect) -> Camera:
        straight, turned = Camera(self.bounds, area), Camera(self.bounds, area, turned=True)
        return turned if self.turns_upright and turned.unit > _WORTH_TURNING * straight.unit else straight

    def resize(self, area: Rect) -> None:
        """Put the board into this part of the window."""
        self.camera = self.camera_for(area)
        self.repaint()

    def repaint(self) -> None:
        """Have the still picture painted again before the next frame."""
        self._still = None

    def draw_still(self, surface: Surface) -> None:
        if self._still is None or self._still.size != surface.size:
            self._still = Surface(surface.size, 0, surface)
            self.paint(self._still)
        surface.blit(self._still)

    def numbered_squares(self) -> Sequence[Spot]:
        """Where the squares lie that a board file names by number, from 0 up."""
        return ()

    @abstractmethod
    def paint(self, surface: Surface) -> None:
        """Paint what never moves: the board at `camera`, and its surroundings out to the window's edges."""

    @abstractmethod
    def draw_pieces(self, surface: Surface) -> None:
        """Draw everything that can move, as it stands now. This runs for every frame."""

    @abstractmethod
    def show(self, state: S) -> None:
        """Put everything where `state` has it, and drop any animation."""

    @abstractmethod
    def animate(self, event: Event) -> Iterator[Beat]:
        """Act an event out. After an action's last beat the picture is the one that `show` would give.

        The table itself rolls the dice and announces the starter and the winners.
        """

    @abstractmethod
    def offer(self, state: S, choices: Sequence[Action]) -> Offer:
        """One option for each of the choices."""

    def throw_prompt(self, state: S) -> str | None:
        """What the throw that is due is for, if it is no ordinary one."""
        return None

    @abstractmethod
    def standing(self, state: S, seat: int) -> Standing: ...

    @abstractmethod
    def lesson_at(self, state: S, spot: Spot) -> Lesson | None:
        """What explains the special square or figure at this spot, if there is one."""


GameView = View[Rules[GameState], GameState]
"""The view of any game, as the shared code sees it."""
