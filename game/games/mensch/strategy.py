"""How computers and hints play this game."""

from game.engine.definition import Strategy
from game.games.mensch import features, heuristics, reasons
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import State

STRATEGY = Strategy[MenschRules, State](
    progress=heuristics.progress,
    gain=heuristics.gain,
    candidates=heuristics.candidates,
    reason=reasons.reason,
    throws_ahead=2,
    encoder=features.encoder_for,
    haste=heuristics.haste,
    chances_encoder=features.chances_encoder_for,
    chance_error=0.07,
    leeway=heuristics.leeway,
)
