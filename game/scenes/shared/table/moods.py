"""How the computer players feel. It follows from the last moves alone, so undo and replays show the same."""

from collections.abc import Sequence

from game.engine.events import TurnEnded, TurnLost
from game.engine.match import Step
from game.engine.rules import GameState
from game.play.characters import Mood
from game.ui.board.view import GameView

_MOST_STEPS = 12


def moods_after(steps: Sequence[Step[GameState]], state: GameState, view: GameView) -> dict[int, Mood]:
    """The mood of each computer player in `state`, which these steps led to."""
    rules, recent = view.rules, _since_last_turn_began(steps)
    computers = [seat for seat in rules.seats if seat not in view.roster.people]
    if winners := rules.winners(state):
        return {seat: "glad" if seat in winners else "fond" for seat in computers}
    if not (computers and recent):
        return {}
    before, now = (
        {seat: rules.rank(it, seat) for seat in rules.seats}
        for it in (rules.conceal(recent[0].before.state), state)
    )
    events = [event for step in recent for event in step.events]
    shoved = {trail.seat for event in events for trail in view.trails(event) if trail.seat != event.seat}

    def mood(seat: int) -> Mood:
        own = [event for event in events if event.seat == seat]
        if now[seat] < before[seat] or any(isinstance(it, TurnLost) for it in own):
            return "oops"
        took_the_lead = _leads(seat, now) and not _leads(seat, before)
        if took_the_lead or (now[seat] > before[seat] and any(map(view.outcome, own))):
            return "glad"
        return "oops" if seat in shoved else "calm"

    return {seat: mood(seat) for seat in computers}


def _leads(seat: int, ranks: dict[int, int]) -> bool:
    return all(ranks[seat] > rank for other, rank in ranks.items() if other != seat)


def _since_last_turn_began(steps: Sequence[Step[GameState]]) -> Sequence[Step[GameState]]:
    """The turn that is going on, and the one before it."""
    recent = steps[-_MOST_STEPS:]
    ends = [at for at, step in enumerate(recent) if any(isinstance(it, TurnEnded) for it in step.events)]
    return recent[ends[-2] + 1 :] if len(ends) > 1 else recent
