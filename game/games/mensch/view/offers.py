"""The choices of a turn, as spots and buttons. What each would do is found out by trying it on the rules."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.actions import Action
from game.games.mensch.board import HOME
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Jumped, Move, Pushed, State, Walked
from game.games.mensch.view.layout import MenschLayout
from game.games.mensch.view.previews import MoveOption
from game.i18n import _
from game.ui.board.caption import Caption
from game.ui.board.offer import Offer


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


def _option(rules: MenschRules, layout: MenschLayout, state: State, action: Action) -> MoveOption:
    board, (after, events) = rules.board, rules.apply(state, action)
    cells, shoves = board.cells, [shove for it in events if isinstance(it, Pushed) for shove in it.chain]
    preview = MoveOption(
        action,
        pushes=tuple((cells[shove.origin], cells[shove.target]) for shove in shoves),
        gain=rules.score(after, state.turn) - rules.score(state, state.turn),
        last_pushed=shoves[-1].seat if shoves else None,
    )
    match events[0]:
        case Walked(seat=seat, origin=origin, path=(*route, target)):
            return replace(
                preview,
                pieces=tuple(at for at, place in layout.stands(seat, state.pieces[seat]) if place == origin),
                target=cells[target],
                route=tuple(cells[it] for it in route),
                sign=None if target in board.points else target,
            )
        case Jumped(origin=origin, gate=gate):
            arc, button = layout.flight(cells[origin], cells[gate]), Caption("mensch/jump", _("Jump"))
            return replace(preview, target=cells[gate], flight=arc, sign=gate, button=button)
    here = None if state.springboard is None else cells[state.springboard]
    return replace(preview, target=here, button=Caption("mensch/stay", _("Stay")))
