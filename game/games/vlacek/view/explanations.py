"""Which rules a player is about to need, and where on the board each of them applies."""

from collections.abc import Iterator

from game.engine.actions import FACES, Throw
from game.engine.events import Event
from game.games.vlacek.board import ARROW, STATION
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import DuelBegan, State, Stopped
from game.games.vlacek.view import rule_cards
from game.games.vlacek.view.layout import VlacekLayout
from game.ui.caption import RuleCard
from game.ui.explanation import Explanation


def explanations(rules: VlacekRules, layout: VlacekLayout, state: State) -> Iterator[Explanation]:
    """A train has few choices, so a square is explained as soon as a throw could end on it."""

    def at(rule_card: RuleCard, square: int) -> Explanation:
        x, y = layout.spot(square, state.turn)
        return Explanation(rule_card, (x, y))

    train = state.train(state.turn)
    if state.duel:
        yield at(rule_cards.DUEL, train.square)
        return
    if train.square == STATION:
        yield at(rule_cards.AIM, rules.board.terminus)
    if train.waiting:
        yield at(rule_cards.SIX, ARROW)
        return
    if train.pending:
        yield at(rule_cards.EFFECTS[train.pending], train.square)
    for after, events in _outcomes(rules, state):
        if rules.winners(after):
            yield at(rule_cards.HOME, STATION)
        for event in events:
            if isinstance(event, DuelBegan):
                yield at(rule_cards.DUEL, state.train(event.sitter).square)
            elif isinstance(event, Stopped):
                yield at(rule_cards.EFFECTS[event.effect], event.square)


def _outcomes(rules: VlacekRules, state: State) -> list[tuple[State, list[Event]]]:
    actions = [Throw((face,)) for face in FACES] if rules.dice(state) else rules.choices(state)
    return [rules.apply(state, action) for action in actions]
