"""How quickly a game is shown."""

from typing import Literal

Speed = Literal["calm", "normal", "quick", "instant"]
SPEEDS: tuple[Speed, ...] = ("calm", "normal", "quick", "instant")
PACE: dict[Speed, float] = {"calm": 1.5, "normal": 1.0, "quick": 0.5, "instant": 0.0}
"""How long things take at each speed, as a multiple of the normal time."""
