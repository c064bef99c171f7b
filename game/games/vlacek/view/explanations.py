"""Which rules a player is about to need, and where on the board each of them applies."""

from collections.abc import Iterator

from game.engine.actions import FACES, Throw
from game.engine.events import Event
from game.games.vlacek.board import ARROW, STATION, VlacekBoard
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import DuelBegan, State, Stopped, Train
from game.games.vlacek.view import rule_cards
from game.games.vlacek.view.layout import VlacekLayout
from game.ui.caption import RuleCard
from game.ui.explanation import Explanation
from game.ui.offer import Spot

_LOOK_AHEAD = 2 * max(FACES)


def explanations(rules: VlacekRules, layout: VlacekLayout, state: State) -> Iterator[Explanation]:
    """A train has few choices, so a square is explained as soon as a throw could end on it."""

    def spot(square: int) -> Spot:
        x, y = layout.spot(square, state.turn)
        return x, y

    def at(rule_card: RuleCard, square: int) -> Explanation:
        routes = (it for it in rules.board.side_routes if square in it)
        return Explanation(rule_card, spot(square), tuple(map(spot, next(routes, ()))))

    def further_on() -> Iterator[Explanation]:
        """Several new squares can come within reach at once, so a quiet turn explains one early."""
        return (
            at(rule_cards.EFFECTS[rules.board.specials[it]], it) for it in _specials_ahead(rules.board, train)
        )

    train = state.train(state.turn)
    if state.duel:
        yield at(rule_cards.DUEL, train.square)
        return
    if train.square == STATION:
        yield at(rule_cards.AIM, rules.board.terminus)
    if train.waiting:
        yield at(rule_cards.SIX, ARROW)
        yield from further_on()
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
    yield from further_on()


def _specials_ahead(board: VlacekBoard, train: Train) -> list[int]:
    """On the way out, the nearest first. A side track is entered at its near end only."""
    far_ends = {it.ends[1] for it in board.side_tracks}
    squares = () if train.homeward else range(train.square + 1, train.square + _LOOK_AHEAD + 1)
    return [it for it in squares if it in board.specials and it not in far_ends]


def _outcomes(rules: VlacekRules, state: State) -> list[tuple[State, list[Event]]]:
    actions = [Throw((face,)) for face in FACES] if rules.dice(state) else rules.choices(state)
    return [rules.apply(state, action) for action in actions]
