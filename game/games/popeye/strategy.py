"""How computers and hints play this game."""

from game.engine.definition import Strategy
from game.engine.help import Leeway
from game.games.popeye import features, heuristics, reasons
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import State

STRATEGY = Strategy[PopeyeRules, State](
    progress=heuristics.progress,
    gain=heuristics.gain,
    candidates=heuristics.candidates,
    obvious=heuristics.straight_in,
    breadth=heuristics.breadth,
    reason=reasons.reason,
    # A throw has a hundred outcomes, so odds.py counts the next throws without playing them.
    throws_ahead=0,
    encoder=features.encoder_for,
    chances_encoder=lambda rules: features.PopeyeEncoder,
    chance_error=0.05,
    leeway=lambda rules, help: Leeway(1),  # Here the number of moves on offer is limit enough.
)
