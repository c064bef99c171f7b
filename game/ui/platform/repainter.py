"""Repaints only those parts of the window in which a frame differs from the one before."""

from pygame import Rect, Surface

from game.ui.drawing.collage import Collage, Part


class Repainter:
    """Pictures are told apart by identity, so none of them may be changed between two frames."""

    def __init__(self) -> None:
        self._window: Surface | None = None
        self._shown: list[Part] = []

    def forget(self) -> None:
        """Something else may have touched the window."""
        self._window, self._shown = None, []

    def show(self, frame: Collage, window: Surface) -> None:
        """The frame's first picture must cover the whole window."""
        parts = frame.parts
        changed = _changes(self._shown, parts) if window is self._window else None
        self._window, self._shown = window, parts
        if changed is None:
            frame.draw(window)
            return
        places = [_place(it) for it in parts]
        for area in _merged(changed):
            window.set_clip(area)
            for index in area.collidelistall(places):
                window.blit(parts[index][0], places[index])
        window.set_clip(None)


def _changes(before: list[Part], now: list[Part]) -> list[Rect] | None:
    """Where pictures have come or gone. None if those that stay have changed their order."""
    changed = set(before).symmetric_difference(now)
    if [it for it in before if it not in changed] != [it for it in now if it not in changed]:
        return None
    return [_place(it) for it in changed]


def _place(part: Part) -> Rect:
    picture, x, y = part
    return Rect(x, y, picture.width, picture.height)


def _merged(areas: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area.union_ip(merged.pop(index))
        merged.append(area)
    return merged
