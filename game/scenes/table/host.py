"""Keeps a game going: asks people, lets computers think, plays what plays itself, and saves each action."""

import time
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from typing import TypeVar

from game.computer.hints import Hint, find_hint
from game.computer.players import think
from game.engine import chance
from game.engine.actions import PASS, THROW, Action
from game.game_session import GameSession
from game.i18n import _
from game.scenes.game_page.page import GamePage
from game.store.saved_games import SaveSlot
from game.ui.caption import Caption
from game.ui.offer import Offer

T = TypeVar("T")

THINKING_SECONDS = 0.0015
"""Of each frame."""
_BEFORE_A_THROW, _BEFORE_A_CHOICE, _BEFORE_AN_ONLY_MOVE = 0.3, 0.7, 0.1
_RESTING_FACE = 3


@dataclass(frozen=True)
class Question:
    """What a person is asked: to throw that many dice, or to choose from an offer."""

    dice: int = 0
    offer: Offer | None = None


class Host:
    def __init__(
        self, stage: GamePage, session: GameSession, slot: SaveSlot | None, on_change: Callable[[], None]
    ) -> None:
        self.session = session
        self.slot = slot
        self.question: Question | None = None
        self.preview: Offer | None = None
        """The one option that a computer is about to take."""
        self._stage = stage
        self._performance = stage.performance
        self._on_change = on_change
        self._thought: Generator[None, None, Action] | None = None
        self._advice: Generator[None, None, Hint] | None = None
        self._decided: Action | None = None
        self._performance.perform(() if session.match.steps else session.match.set_up_events)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, and so has its celebration."""
        return bool(self.session.match.winners) and not self._performance.busy

    def update(self, seconds: float) -> None:
        if self.question:
            return
        self._performance.advance(seconds)
        if self._performance.busy:
            return
        if self._decided:
            self._act(self._decided)
        elif not self._thought:
            self._look_ahead()
        elif action := _work_on(self._thought):
            self._announce(action)

    def answer(self, action: Action) -> None:
        self.question, self._advice, self._decided = None, None, action
        self._on_change()

    def rewind(self, travel: Callable[[], None]) -> None:
        """Undo or redo, whatever is going on."""
        travel()
        self.question = self.preview = self._thought = self._advice = self._decided = None
        self._performance.caption, self._performance.dice = None, ()
        self.save()
        self._look_ahead()

    @property
    def can_advise(self) -> bool:
        match = self.session.match
        return bool(self.question and self.question.offer) and not match.rules.is_secret(match.state)

    @property
    def is_advising(self) -> bool:
        return self._advice is not None

    def find_hint(self) -> None:
        setup = self.session.setup
        self._advice = find_hint(setup.game, setup.rules, self.session.match.state)

    def take_advice(self) -> Action | None:
        """Work on the hint that was asked for. Once it is ready, give its reason and return its action."""
        if not (advice := self._advice and _work_on(self._advice)):
            return None
        self._advice, self._performance.caption = None, Caption("common/bulb", advice.reason)
        return advice.action

    def save(self) -> None:
        if self.slot:
            self.slot.save(self.session)

    def _act(self, action: Action) -> None:
        app = self._stage.app
        if self.slot and app.writer.busy:
            app.writer.wait(THINKING_SECONDS)
            return  # The last action is not on the disk yet.
        self.preview = self._decided = None
        events = self.session.apply(action)
        self.save()
        if self.slot and (winners := self.session.match.winners):
            people = (
                self.session.setup.player(seat) for seat in winners if seat in self.session.setup.people
            )
            app.preferences.count_wins(player.name or player.colour for player in people)
        self._performance.perform(events)
        self._on_change()

    def _look_ahead(self) -> None:
        """All has been shown. Find out what comes next."""
        match, settings = self.session.match, self._stage.app.settings
        self._stage.show(match.position)
        legal = match.legal_actions
        if not legal:
            return
        if list(legal) == [PASS]:
            self._decided = PASS
        elif match.actor not in self.session.setup.people:
            self._let_computer_act()
        elif len(legal) == 1 and not match.dice and settings.auto_move:
            self._decide(legal[0], after=_BEFORE_AN_ONLY_MOVE)
        else:
            self.ask()
        self._on_change()

    def ask(self) -> None:
        """Put the question, or put it again in another language."""
        match, performance = self.session.match, self._performance
        performance.hurried = False
        if not match.dice:
            offer = self._stage.view.offer(match.state, match.legal_actions)
            self.question = Question(offer=offer)
            performance.caption, performance.dice = offer.prompt, offer.dice
            return
        if self.session.setup.real_dice:
            words = self._reason_to_throw() or _("Throw, and tap what came up")
            performance.caption, performance.dice = Caption("common/throw", words), ()
        else:
            performance.caption = Caption("common/tap", self._reason_to_throw() or _("Tap to throw"))
            self._lay_out_dice()
        if not self.question and not (match.steps and match.steps[-1].seat == match.actor):
            self._stage.play("turn")
        self.question = Question(dice=match.dice)

    def _reason_to_throw(self) -> str | None:
        match = self.session.match
        if match.position.opening:
            return (
                _("The lowest throw starts")
                if match.rules.lowest_throw_starts
                else _("The highest throw starts")
            )
        return self._stage.view.throw_prompt(match.state)

    def _lay_out_dice(self) -> None:
        if len(self._performance.dice) != (due := self.session.match.dice):
            self._performance.dice = (_RESTING_FACE,) * due

    def _let_computer_act(self) -> None:
        setup, match = self.session.setup, self.session.match
        if match.dice:
            self._lay_out_dice()
            self._decide(THROW, after=_BEFORE_A_THROW)
        else:
            level = setup.player(match.actor).kind
            self._thought = think(setup.game, setup.rules, match.state, level, self._whim())
            self._performance.caption = Caption("common/thinking", _("Let me think…"))

    def _whim(self) -> int:
        """Seeds what a computer leaves to chance: a stream of its own, which tells nothing about the dice."""
        return chance.draw(self.session.setup.seed, "computer", len(self.session.match.steps), 2**32)

    def _announce(self, action: Action) -> None:
        """Show what the computer is about to do, as it would be shown to a person."""
        match = self.session.match
        offer = self._stage.view.offer(match.state, match.legal_actions)
        if not match.rules.is_secret(match.state):
            chosen = next(option for option in offer.options if option.action == action)
            self.preview = replace(offer, options=(chosen,))
            self._performance.caption = chosen.button or self._performance.caption
        self._thought, self._performance.dice = None, offer.dice
        self._decide(action, after=_BEFORE_A_CHOICE if len(offer.options) > 1 else _BEFORE_AN_ONLY_MOVE)
        self._on_change()

    def _decide(self, action: Action, after: float) -> None:
        self._decided = action
        self._performance.wait(after)


def _work_on(thought: Generator[None, None, T]) -> T | None:
    """Think for one frame's share of time. The result, if that was enough."""
    deadline = time.perf_counter() + THINKING_SECONDS
    try:
        while time.perf_counter() < deadline:
            next(thought)
    except StopIteration as done:
        result: T = done.value
        return result
    return None
