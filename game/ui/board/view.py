"""What a game supplies to be seen. A view draws states and animates events, and knows no rule."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Generic

from pygame import FRect, Rect, Surface

from game.engine.actions import Action
from game.engine.events import Event
from game.engine.rules import GameState, R, Rules, S
from game.ui.board.beat import Beat
from game.ui.board.camera import Camera, is_better_turned
from game.ui.board.caption import Remark, RuleCard
from game.ui.board.explanation import Explanation
from game.ui.board.marks import Marks
from game.ui.board.need import Need
from game.ui.board.offer import Offer, Selection, Spot
from game.ui.board.refusal import Refusal
from game.ui.board.roster import Roster
from game.ui.board.standing import Standing
from game.ui.board.trail import Trail
from game.ui.drawing.layout import Facing
from game.ui.drawing.surfaces import opaque


class View(ABC, Generic[R, S]):
    """The table calls `show` and `resize` before anything else.

    Everything that moves is kept in board units, so the window may change size in mid-animation.
    """

    piece: ClassVar[str]
    """The picture that stands for a player."""
    rule_cards: ClassVar[tuple[RuleCard, ...]]
    """The whole rules in reading order, the aim of the game first."""
    turns_upright: ClassVar[bool] = False
    """Whether the board is turned a quarter on an upright screen."""
    tint_size: ClassVar[float] = 1.1
    """The side of the last move's mark, in board units. It must show round a piece."""
    moves_by_blits: ClassVar[bool] = False
    """Whether pieces and marks keep to `art.put` and `pose.py`. Then only what has moved is repainted."""

    bounds: FRect
    """The board with its margin, in board units. Set by the subclass."""
    camera: Camera

    def __init__(self, rules: R, roster: Roster) -> None:
        self.rules = rules
        self.roster = roster
        self.covered: Sequence[Rect] = ()
        """The parts of the window that closed cards and tools hide, for scenery to keep out of."""
        self.portrait = False
        """Whether it is shown on an upright screen."""
        self.lifts: dict[Spot, float] = {}
        """How high the pieces that wait for a touch have bobbed, by their spots in the offer."""
        self._still: Surface | None = None

    def camera_for(self, area: Rect) -> Camera:
        turned = self.turns_upright and is_better_turned(self.bounds, area, portrait=self.portrait)
        return Camera(self.bounds, area, turned=turned)

    def resize(self, area: Rect) -> None:
        """Put the board into this part of the window."""
        self.camera = self.camera_for(area)
        self.repaint()

    def repaint(self) -> None:
        """Have the still picture painted again before the next frame."""
        self._still = None

    def draw_still(self, surface: Surface) -> None:
        if self._still is None or self._still.size != surface.size:
            self._still = opaque(surface.size)
            self.paint(self._still)
        surface.blit(self._still)

    @property
    def only_blits(self) -> bool:
        """Whether the next frame would only blit whole pictures, none of which has been drawn on since."""
        return self.moves_by_blits and self._still is not None

    def prepare(self) -> Iterable[object]:
        """Get slow pictures ready, one for each item. The table takes the items while nothing moves."""
        return ()

    def numbered_squares(self) -> Sequence[Spot]:
        """Where the squares lie that a board file names by number, from 0 up."""
        return ()

    @abstractmethod
    def paint(self, surface: Surface) -> None:
        """Paint what never moves: the board at `camera`, and its surroundings out to the window's edges."""

    @abstractmethod
    def draw_pieces(self, surface: Surface) -> None:
        """Draw everything that can move, as it stands now. Raise each piece by its entry in `lifts`."""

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
    def rule_card_at(self, state: S, spot: Spot) -> RuleCard | None:
        """What explains the special square or figure at this spot, if there is one."""

    # The rest helps a child who cannot read. A game works without any of it.

    def explanations(self, state: S) -> Iterable[Explanation]:
        """The rules that the throw or choice that is due may need, the most pressing first.

        The table shows the first one that is new. Before the opening throw it looks only at the very first.
        """
        return (Explanation(self.rule_cards[0], self.bounds.center),)

    def occupied(self) -> Iterable[Rect]:
        """Where the pieces stand on the screen, and whatever else an explanation must not cover."""
        return ()

    def landmarks(self) -> Iterable[Spot]:
        """The squares and sights that an explanation should leave in view, as far as there is room."""
        return self.numbered_squares()

    def spot_of(self, square: int) -> Spot:
        """Where a square lies that a lesson names by its number in the state."""
        return self.numbered_squares()[square]

    def need(self, state: S) -> Need | None:
        """The faces that the throw that is due should show, if only some of them help."""
        return None

    def trails(self, event: Event) -> Iterable[Trail]:
        """The ways that pieces went in this event. The latest move leaves a tint at both ends."""
        return ()

    def outcome(self, event: Event) -> str | None:
        """A picture for an event that is worth remembering. The voice and the computers' moods follow it."""
        return None

    def remark_on(self, event: Event) -> Remark:
        """How often the voice reads out this event's caption."""
        return "sometimes" if self.outcome(event) else "never"

    def why_not(self, state: S, spot: Spot, picked: Spot | None) -> Refusal | None:
        """Why the piece or square that was touched cannot be played. `picked` is the piece in hand."""
        return None

    def scenery_reaction(self, spot: Spot) -> Iterator[Beat] | None:
        """How the scenery here answers a touch. It is drawn by `draw_pieces`, and ends as it began."""
        return None

    def mark_under(self, marks: Marks, selection: Selection) -> None:
        """Light the choices, beneath the pieces."""
        marks.light(selection)

    def mark_over(self, marks: Marks, selection: Selection) -> None:
        """Add to the choices' marks, above the pieces."""
        return

    def button_area(self, state: S) -> Facing | None:
        """Where on the screen the offer's buttons go, side by side. None puts them on the player's card."""
        return None


GameView = View[Rules[GameState], GameState]
"""The view of any game, as the shared code sees it."""
