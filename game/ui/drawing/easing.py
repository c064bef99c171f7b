"""Curves that give motion its weight. Each takes the share of time that has passed, from 0 to 1."""

import math


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def slow_down(t: float) -> float:
    return 1 - (1 - t) ** 3


def arc(t: float) -> float:
    """Up to 1 and down again, like a thrown ball."""
    return 4 * t * (1 - t)


def overshoot(t: float) -> float:
    """A little past 1, then back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def wobble(t: float, swings: int = 3) -> float:
    """Swings round 0 and dies away."""
    return math.sin(t * swings * math.tau) * (1 - t)


def part(t: float, start: float, end: float) -> float:
    """The share that has passed of the stretch from `start` to `end`."""
    return min(1.0, max(0.0, (t - start) / (end - start)))


def mix(start: float, end: float, share: float) -> float:
    """The value `share` of the way from `start` to `end`. A share of 1 gives exactly `end`."""
    return start * (1 - share) + end * share
