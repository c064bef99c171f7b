"""How computers and hints play this game."""

from game.engine.definition import Strategy
from game.games.vlacek import heuristics, odds, reasons
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import State

STRATEGY = Strategy[VlacekRules, State](
    progress=heuristics.progress,
    gain=heuristics.gain,
    reason=reasons.reason,
    throws_ahead=3,
    chances=odds.chances,
    chance_error=0.04,
)
