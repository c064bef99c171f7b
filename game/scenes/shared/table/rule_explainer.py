"""Chooses the rule to explain before a question: only a new one, and at most one in a turn."""

from collections.abc import Iterator
from itertools import islice

from game.engine.definition import Game
from game.i18n import _
from game.play.lesson_script import lesson_path
from game.play.session import GameSession, Setup
from game.scenes.shared.preferences import Preferences
from game.scenes.shared.table.callout import Callout
from game.storage.settings import Settings
from game.ui.board.caption import Caption
from game.ui.board.view import GameView

_OPENING = -1
"""The opening throws count as one turn before the first."""


def remember_explained(preferences: Preferences, *pictures: str) -> None:
    """The settings know a rule card by the name of its picture."""
    known = preferences.settings.explained
    if not set(pictures) <= set(known):
        preferences.change(explained=tuple(sorted({*known, *pictures})))


def lesson_mark(game: Game) -> str:
    """Among the settings' `explained`, this says that the offer of a game's lesson has been answered."""
    return f"{game.name}/lesson"


def needs_lesson_offer(settings: Settings, setup: Setup) -> bool:
    """Before the very first game of a kind. Somebody who has had its aim explained has played before."""
    game = setup.game
    is_first = not {lesson_mark(game), game.graphics.view.rule_cards[0].picture} & set(settings.explained)
    return is_first and settings.explain and bool(setup.people) and lesson_path(game).exists()


class Explainer:
    def __init__(self, preferences: Preferences, session: GameSession, view: GameView) -> None:
        self._preferences = preferences
        self._session = session
        self._view = view
        self._last_turn: int | None = None

    @property
    def _turn(self) -> int:
        position = self._session.match.position
        return _OPENING if position.opening else position.turns

    def due(self) -> Iterator[Callout]:
        """What could be explained now, the most pressing first."""
        settings = self._preferences.settings
        if not settings.explain or self._turn == self._last_turn:
            return
        needed = self._view.explanations(self._session.match.state)
        for explanation in islice(needed, 1 if self._turn == _OPENING else None):
            card = explanation.rule_card
            if card.picture not in settings.explained:
                caption = Caption(card.picture, _(card.brief or card.text))
                yield Callout(caption, explanation.spot, explanation.route)

    def note_shown(self, callout: Callout) -> None:
        self._last_turn = self._turn
        remember_explained(self._preferences, callout.caption.picture)
