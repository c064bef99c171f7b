"""Joining captions and names into something that a voice reads well."""

from collections.abc import Sequence

from game.i18n import _


def sentences(*parts: str | None) -> str:
    """Each part gets a full stop if it has none, so that the voice pauses there."""
    return " ".join(it if it.endswith(tuple(".!?…")) else f"{it}." for it in parts if it)


def one_of(things: Sequence[object]) -> str:
    """For example “2, 4 or 6”."""
    *others, last = map(str, things)
    return _("{others} or {last}").format(others=", ".join(others), last=last) if others else last
