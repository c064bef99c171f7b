"""The choices of a turn, as spots and buttons. What each would do is found out by trying it on the rules."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.actions import Action
from game.games.mensch.board import HOME
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Jumped, Move, Pushed, State, Walked
from game.games.mensch.view.layout import MenschLayout
from game.i18n import _
from game.ui.board.caption import Caption
from game.ui.board.offer import Offer, Option, Selection


def offer(rules: MenschRules, layout: MenschLayout, state: State, choices: Sequence[Action]) -> Offer:
    options = tuple(_option(rules, layout, state, action) for action in choices)
    if state.springboard is not None:
        return Offer(Caption("mensch/jump", _("Jump to the gate, or stay?")), options)
    origins = {action.origin for action in choices if isinstance(action, Move)}
    if len(origins) > 1:
        prompt = Caption("mensch/choose", _("Choose a piece to move."))
    elif len(options) > 1:
        prompt = Caption("mensch/fork", _("Go into the zone, or walk on?"))
    elif HOME in origins:
        prompt = Caption("mensch/enter", _("Bring a piece out."))
    else:
        prompt = Caption("mensch/walk", _("Move this piece."))
    picked = options[0].pieces[0] if len(origins) == 1 else None
    return Offer(prompt, options, (state.face,) if state.face else (), picked, shows_every_target=True)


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
        case Jumped(gate=gate):
            return replace(preview, target=cells[gate], button=Caption("mensch/jump", _("Jump")))
    here = None if state.springboard is None else cells[state.springboard]
    return replace(preview, target=here, button=Caption("mensch/stay", _("Stay")))
