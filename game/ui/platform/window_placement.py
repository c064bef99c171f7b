"""Decides where the window opens."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.platform.window_place import WindowPlace

SMALLEST = (320, 320)
_USUAL = (1280, 800)
_SHARE_THAT_FITS = 0.85


def opening_rect(place: WindowPlace, monitors: Sequence[Rect]) -> Rect:
    """Where the window was left, as far as that place still exists."""
    monitor = next((it for it in monitors if it.topleft == place.monitor), monitors[0])
    rect = Rect((0, 0), _usual_size(monitor))
    if place.size:
        # A window that would not fit leaves room for its frame, by which it is moved and closed.
        rect.size = [
            max(least, side if side <= most else round(most * _SHARE_THAT_FITS))
            for least, side, most in zip(SMALLEST, place.size, monitor.size, strict=True)
        ]
    rect.center = monitor.center
    if place.position and monitor.topleft == place.monitor:
        left, top = place.position
        if monitor.left <= left + rect.width // 2 < monitor.right and (
            monitor.top <= top + rect.height // 2 < monitor.bottom
        ):
            return rect.move_to(topleft=place.position).clamp(monitor)
    return rect


def monitor_under(window: Rect, monitors: Sequence[Rect]) -> Rect:
    """The monitor that shows the most of the window."""
    return max(monitors, key=lambda monitor: monitor.clip(window).width * monitor.clip(window).height)


def _usual_size(monitor: Rect) -> tuple[int, int]:
    """Smaller on a small monitor, and larger on a huge one."""
    width, height = monitor.size
    scale = min(0.9 * width / _USUAL[0], 0.85 * height / _USUAL[1], max(1, height / 1200))
    return round(_USUAL[0] * scale), round(_USUAL[1] * scale)
