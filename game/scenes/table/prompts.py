"""What the table shows in each phase of a turn: the open card's content, and the choices on the board."""

from dataclasses import replace

from game.engine.actions import THROW
from game.game_session import GameSession
from game.i18n import _
from game.scenes.game_page.card import CardContent
from game.turns.phases import AwaitingChoice, AwaitingThrow, Decided, Phase, Thinking
from game.ui.caption import Caption
from game.ui.offer import Offer
from game.ui.view import GameView

_RESTING_FACE = 3


def offer_for(phase: Phase, session: GameSession, view: GameView) -> Offer | None:
    """A person's options, or the one option that a computer is about to take."""
    match = session.match
    match phase:
        case AwaitingChoice():
            return view.offer(match.state, match.legal_actions)
        case Decided(action, Thinking()) if not match.rules.is_secret(match.state):
            offer = view.offer(match.state, match.legal_actions)
            return replace(offer, options=tuple(it for it in offer.options if it.action == action))
    return None


def card_for(phase: Phase, session: GameSession, view: GameView, left_over: CardContent) -> CardContent:
    """`left_over` is the card as the last animation left it. What a phase does not change stays."""
    match = session.match
    resting = left_over.dice if len(left_over.dice) == match.dice else (_RESTING_FACE,) * match.dice
    match phase:
        case AwaitingThrow(typed=typed) if session.setup.real_dice:
            words = _reason_to_throw(session, view) or _("Throw, and tap what came up")
            return CardContent(match.actor, Caption("common/throw", words), typed)
        case AwaitingThrow():
            words = _reason_to_throw(session, view) or _("Tap to throw")
            return CardContent(match.actor, Caption("common/tap", words), resting)
        case AwaitingChoice(hint):
            offer = view.offer(match.state, match.legal_actions)
            return CardContent(
                match.actor, Caption("common/bulb", hint.reason) if hint else offer.prompt, offer.dice
            )
        case Thinking():
            return replace(left_over, caption=_thinking())
        case Decided(_, Thinking()):
            chosen = offer_for(phase, session, view)
            caption = (chosen and chosen.options[0].button) or _thinking()
            return CardContent(match.actor, caption, chosen.dice if chosen else ())
        case Decided(_, question) if question:
            return card_for(question, session, view, left_over)
        case Decided(action) if action == THROW:
            return replace(left_over, dice=resting)
    return left_over


def _thinking() -> Caption:
    return Caption("common/thinking", _("Let me think…"))


def _reason_to_throw(session: GameSession, view: GameView) -> str | None:
    match = session.match
    if not match.position.opening:
        return view.throw_prompt(match.state)
    return _("The lowest throw starts") if match.rules.lowest_throw_starts else _("The highest throw starts")
