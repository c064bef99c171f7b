"""Which rules a player is about to need, and where on the board each of them applies."""

from collections.abc import Iterator

from game.engine.actions import FACES, Throw
from game.engine.events import Event
from game.games.vlacek.board import ARROW, STATION, VlacekBoard
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import Drove, DuelBegan, State, Stopped, Train
from game.games.vlacek.view import rule_cards
from game.games.vlacek.view.layout import VlacekLayout
from game.ui.board.caption import RuleCard
from game.ui.board.explanation import Explanation
from game.ui.board.offer import Spot

_LOOK_AHEAD = 2 * max(FACES)
_CAN_WAIT = ("signal", "bike", "doksy")
"""These act on the next turn's throw, so there is still time to explain them then."""


def explanations(rules: VlacekRules, layout: VlacekLayout, state: State) -> Iterator[Explanation]:
    def spot(square: int) -> Spot:
        x, y = layout.spot(square, state.turn)
        return x, y

    for rule_card, square in _by_square(rules, state):
        routes = (it for it in rules.board.side_routes if square in it)
        yield Explanation(rule_card, spot(square), tuple(map(spot, next(routes, ()))))


def _by_square(rules: VlacekRules, state: State) -> Iterator[tuple[RuleCard, int]]:
    """The two choices come first: the cycle path, and a duel that this turn could bring."""
    board, train = rules.board, state.train(state.turn)
    if state.duel:
        yield rule_cards.DUEL, train.square
        return
    if train.pending == "bike":
        yield rule_cards.EFFECTS["bike"], train.square
    events = _possible_events(rules, state)
    yield from (
        (rule_cards.DUEL, state.train(it.sitter).square) for it in events if isinstance(it, DuelBegan)
    )
    if train.square == STATION:
        yield rule_cards.AIM, board.terminus
    if train.waiting:
        yield rule_cards.SIX, ARROW
    if train.pending:
        yield rule_cards.EFFECTS[train.pending], train.square
    if any(isinstance(it, Drove) and it.path[-1:] == (STATION,) for it in events):
        yield rule_cards.HOME, STATION
    stops = sorted((it for it in events if isinstance(it, Stopped)), key=lambda it: it.effect in _CAN_WAIT)
    yield from ((rule_cards.EFFECTS[it.effect], it.square) for it in stops)
    # Several new squares can come within reach at once, so a quiet turn explains one early.
    yield from ((rule_cards.EFFECTS[board.specials[it]], it) for it in _specials_ahead(board, train))


def _specials_ahead(board: VlacekBoard, train: Train) -> list[int]:
    """On the way out, the nearest first. A side track is entered at its near end only."""
    far_ends = {it.ends[1] for it in board.side_tracks}
    squares = () if train.homeward else range(train.square + 1, train.square + _LOOK_AHEAD + 1)
    return [it for it in squares if it in board.specials and it not in far_ends]


def _possible_events(rules: VlacekRules, state: State) -> list[Event]:
    """All that could happen before the turn ends or a duel begins, that of the next throw first."""
    states, events = [state], list[Event]()
    for before in states:
        for action in [Throw((face,)) for face in FACES] if rules.dice(before) else rules.choices(before):
            after, caused = rules.apply(before, action)
            events += caused
            if after.turn == state.turn and not after.duel and after not in states:
                states.append(after)
    return events
