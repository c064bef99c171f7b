"""The choices of a turn, as spots and buttons. What each would do is found out by trying it on the rules."""

from collections.abc import Sequence

from pygame import Vector2

from game.engine.actions import Action
from game.engine.events import Event
from game.games.mensch.board import HOME
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Jumped, Move, Pushed, State, Walked
from game.games.mensch.view.layout import MenschLayout
from game.games.mensch.view.pawn_motions import leap_height
from game.i18n import _
from game.ui import easing
from game.ui.caption import Caption
from game.ui.offer import Offer, Option, Spot

_DOT_SPACING, _END_CLEARANCE = 0.33, 0.7
_SAMPLES_PER_UNIT = 20


def offer(rules: MenschRules, layout: MenschLayout, state: State, choices: Sequence[Action]) -> Offer:
    options = tuple(_option(rules, layout, state, action) for action in choices)
    if state.springboard is not None:
        return Offer(Caption("mensch/jump", _("Jump to the gate, or stay?")), options)
    origins = {action.origin for action in choices if isinstance(action, Move)}
    if len(origins) > 1:
        prompt = Caption("mensch/choose", _("Which pawn moves?"))
    elif len(options) > 1:
        prompt = Caption("mensch/fork", _("Into the zone, or onward?"))
    elif HOME in origins:
        prompt = Caption("mensch/enter", _("A pawn may come out."))
    else:
        prompt = Caption("mensch/walk", _("This pawn can move."))
    picked = options[0].pieces[-1] if len(origins) == 1 else None
    return Offer(prompt, options, (state.face,) if state.face else (), picked, shows_every_target=True)


def _option(rules: MenschRules, layout: MenschLayout, state: State, action: Action) -> Option:
    cells, events = rules.board.cells, rules.apply(state, action)[1]
    pushes = _pushes(cells, events)
    match events[0]:
        case Walked(seat=seat, origin=origin, path=path):
            at_home = tuple(layout.home_spot(seat, index) for index in range(state.pieces[seat].count(HOME)))
            pieces = at_home if origin == HOME else (cells[origin],)
            return Option(action, pieces, cells[path[-1]], tuple(cells[it] for it in path[:-1]), pushes)
        case Jumped(origin=origin, gate=gate):
            route, button = _flight(cells[origin], cells[gate]), Caption("mensch/jump", _("Jump"))
            return Option(action, target=cells[gate], route=route, pushes=pushes, button=button)
    here = None if state.springboard is None else cells[state.springboard]
    return Option(action, target=here, button=Caption("mensch/stay", _("Stay")))


def _pushes(cells: Sequence[Spot], events: list[Event]) -> tuple[tuple[Spot, Spot], ...]:
    shoves = (shove for event in events if isinstance(event, Pushed) for shove in event.chain)
    return tuple((cells[shove.origin], cells[shove.target]) for shove in shoves)


def _flight(origin: Spot, gate: Spot) -> tuple[Spot, ...]:
    """Spots along the arc of a jump, close enough to read as a line, and clear of its ends."""
    height, dots = leap_height(origin, gate), list[Vector2]()
    samples = round(_SAMPLES_PER_UNIT * (Vector2(origin).distance_to(gate) + 2 * height))
    for share in (index / samples for index in range(samples)):
        spot = Vector2(origin).lerp(gate, share) - (0, height * easing.arc(share))
        is_clear = min(spot.distance_to(origin), spot.distance_to(gate)) > _END_CLEARANCE
        if is_clear and (not dots or spot.distance_to(dots[-1]) >= _DOT_SPACING):
            dots.append(spot)
    return tuple((x, y) for x, y in dots)
