"""The choices of a turn, as spots and buttons. What each would do is found out by trying it on the rules."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Vector2

from game.engine.actions import Action
from game.games.mensch.board import HOME
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Jumped, Move, Pushed, State, Walked
from game.games.mensch.view.layout import MenschLayout
from game.i18n import _
from game.ui.board.caption import Caption
from game.ui.board.offer import Offer, Option, Selection, Spot
from game.ui.drawing.easing import arc

_BOW_PITCH, _BOW_BULGE = 0.6, 0.16


def offer(rules: MenschRules, layout: MenschLayout, state: State, choices: Sequence[Action]) -> Offer:
    options = tuple(_option(rules, layout, state, action) for action in choices)
    if state.springboard is not None:
        return Offer(Caption("mensch/jump", _("Jump to the gate, or stay?")), options)
    origins = {action.origin for action in choices if isinstance(action, Move)}
    if len(origins) > 1:
        words = _("Choose a piece to move.")
    elif len(options) > 1:
        words = _("Go into the zone, or walk on?")
    elif HOME in origins:
        words = _("Bring a piece out.")
    else:
        words = _("Move this piece.")
    picked = options[0].pieces[0] if len(origins) == 1 else None
    return Offer(
        Caption("", words), options, (state.face,) if state.face else (), picked, shows_every_target=True
    )


def one_piece_each(selection: Selection) -> Selection:
    """Any piece in a house can be picked, but one halo is enough for them all."""
    options = tuple(
        replace(it, pieces=(selection.picked,) if selection.picked in it.pieces else it.pieces[:1])
        for it in selection.offer.options
    )
    return replace(selection, offer=replace(selection.offer, options=options))


def _option(rules: MenschRules, layout: MenschLayout, state: State, action: Action) -> Option:
    cells, (_after, events) = rules.board.cells, rules.apply(state, action)
    shoves = [shove for it in events if isinstance(it, Pushed) for shove in it.chain]
    preview = Option(
        action,
        pushes=tuple((cells[shove.origin], cells[shove.target]) for shove in shoves),
    )
    match events[0]:
        case Walked(seat=seat, origin=origin, path=(*route, target)):
            alike = [at for at, place in layout.stands(seat, state.pieces[seat]) if place == origin]
            return replace(
                preview,
                pieces=tuple(reversed(alike)),  # The one that will leave a house comes first.
                target=cells[target],
                route=tuple(cells[it] for it in route),
            )
        case Jumped(origin=origin, gate=gate):
            return replace(
                preview, pieces=(cells[origin],), target=cells[gate], route=_bow(cells[origin], cells[gate])
            )
    return replace(preview, button=Caption("mensch/stay", _("Stay")))


def _bow(start: Spot, end: Spot) -> tuple[Spot, ...]:
    """Dots along a jump. They bend, so that they are not taken for squares to count."""
    way = Vector2(end) - start
    count = max(2, round(way.length() / _BOW_PITCH))
    points = (
        start + way * it / count + way.rotate(90) * _BOW_BULGE * arc(it / count) for it in range(1, count)
    )
    return tuple((it.x, it.y) for it in points)


def pushed_by_a_tap(selection: Selection) -> set[Spot]:
    """Until a piece is in hand, a tap on one that can move picks it up."""
    pushed = {it.pushes[0][0] for it in selection.targets if it.pushes}
    return pushed if selection.picked else pushed - set(selection.pieces)
