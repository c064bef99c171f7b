"""A table has a host, who supplies what differs between a game, a lesson and the kiosk's show."""

from typing import ClassVar

from pygame import Rect, Surface, Vector2

from game.play.turn_controller import TurnController
from game.ui.board.offer import Spot
from game.ui.input.intents import Intent
from game.ui.widgets import Widget


class Host:
    tool_keys: ClassVar[tuple[str, ...]] = ()
    """The keys of its own buttons. They work during an animation too."""
    has_sound: ClassVar[bool] = True
    turns: TurnController

    def widgets(self) -> list[Widget]:
        """Its own, beside the controls with which the game is played."""
        raise NotImplementedError

    def finish(self) -> None:
        """Called in each frame while the phase is `Over`."""
        raise NotImplementedError

    # The course of a turn

    def introduce_question(self) -> None:
        """A person is about to be asked."""

    @property
    def task(self) -> str:
        """What is said before the open question."""
        return ""

    def phase_changed(self) -> None:
        """The table has followed the controller into another phase."""

    def update(self, seconds: float) -> None:
        """Let time pass."""

    # The picture

    @property
    def is_moving(self) -> bool:
        return False

    @property
    def keeps_card_open(self) -> bool:
        """Whether the open card stays open when an action has been shown, whoever is next."""
        return False

    def covered(self) -> list[Rect]:
        """Where it draws, so that a callout keeps clear."""
        return []

    def draw(self, surface: Surface) -> None:
        """Draw on top of everything."""

    # Input

    def takes(self, intent: Intent) -> bool:
        """Sees each intent first. One that it takes does not reach the table."""
        return False

    def on_act(self) -> None:
        """A player has touched the game."""

    def pick(self, piece: Spot) -> None:
        """A piece that can move was touched. `Table.pick` takes it in hand."""

    def touch_board(self, at: Vector2) -> None:
        """A tap beside all controls. `BoardTouches.touch` answers it in the usual way."""
