"""What the table shows in each phase of a turn: the open card's content, and the choices on the board."""

from dataclasses import replace

from game.engine.actions import FACES, PASS, THROW
from game.engine.match import Position
from game.engine.rules import GameState, Rules
from game.i18n import _
from game.play.session import GameSession
from game.play.turn_phases import AwaitingChoice, AwaitingThrow, Decided, Phase, Thinking
from game.scenes.shared.table.open_card import CardContent
from game.ui.board.caption import Caption
from game.ui.board.need import Need
from game.ui.board.offer import Offer
from game.ui.board.view import GameView


def offer_for(phase: Phase, session: GameSession, view: GameView) -> Offer | None:
    """A person's options, or the one option that a computer is about to take."""
    match = session.match
    match phase:
        case AwaitingChoice(offered=offered):
            return view.offer(match.state, offered or match.legal_actions)
        case Decided(action, Thinking()) if not match.rules.is_secret(match.state):
            offer = view.offer(match.state, match.legal_actions)
            return replace(offer, options=tuple(it for it in offer.options if it.action == action))
    return None


def card_for(phase: Phase, session: GameSession, view: GameView, left_over: CardContent) -> CardContent:
    """`left_over` is the card as the last animation left it. What a phase does not change stays."""
    match = session.match
    match phase:
        case AwaitingThrow(is_given=True):
            return CardContent(match.actor, Caption("", _("Which throw comes next?")))
        case AwaitingThrow(typed=typed) if session.setup.real_dice:
            need = _need(session, view)
            words = _reason_to_throw(session, view) or _("Throw, and tap what came up")
            return CardContent(
                match.actor, Caption(need.prize if need else "common/throw", words), typed, need=need
            )
        case AwaitingThrow():
            words = _reason_to_throw(session, view) or _("Tap to throw")
            return CardContent(
                match.actor, Caption("", words), (), match.dice, _need(session, view), invites=True
            )
        case AwaitingChoice(hint, offered):
            offer = view.offer(match.state, offered or match.legal_actions)
            prompt = offer.prompt
            if hint:
                prompt = Caption("" if offered else "common/bulb", hint.reason)
            elif offered and len(offered) == 1 and (offer.options[0].button or prompt.text.endswith("?")):
                prompt = Caption("", _("The owl would do this."))  # The game's question may name two answers.
            return CardContent(match.actor, prompt, offer.dice)
        case Thinking():
            return replace(left_over, caption=_thinking())
        case Decided(_, Thinking()):
            chosen = offer_for(phase, session, view)
            caption = (chosen and chosen.options[0].button) or _thinking()
            return CardContent(match.actor, caption, chosen.dice if chosen else ())
        case Decided(_, question) if question:
            return card_for(question, session, view, left_over)
        case Decided(action) if action == THROW:
            return replace(left_over, dice=(), unthrown=match.dice)
    return left_over


def card_before(
    position: Position[GameState], rules: Rules[GameState], view: GameView, seat: int
) -> CardContent:
    """For somebody who only watches: what this seat is about to do."""
    state = position.state
    if position.opening:
        return CardContent(seat, unthrown=1)
    if rules.winners(state):
        return CardContent(seat, Caption("common/trophy", _("Hooray!")))
    if dice := rules.dice(state):
        return CardContent(seat, unthrown=dice)
    choices = list(rules.choices(state))
    return CardContent(seat, _thinking(), () if choices == [PASS] else view.offer(state, choices).dice)


def _thinking() -> Caption:
    return Caption("common/thinking", _("Let me think…"))


def _need(session: GameSession, view: GameView) -> Need | None:
    match = session.match
    if not match.position.opening:
        return view.need(match.state)
    return Need((min(FACES) if match.rules.lowest_throw_starts else max(FACES),), "common/starter")


def _reason_to_throw(session: GameSession, view: GameView) -> str | None:
    match = session.match
    if not match.position.opening:
        return view.throw_prompt(match.state)
    return (
        _("Throw! The smallest number starts")
        if match.rules.lowest_throw_starts
        else _("Throw! The biggest number starts")
    )
