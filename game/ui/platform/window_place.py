"""Where the window was left. It is kept with the settings, so this module does without pygame."""

from msgspec import Struct


class WindowPlace(Struct, frozen=True):
    """All in the desktop's own coordinates."""

    position: tuple[int, int] | None = None
    size: tuple[int, int] | None = None
    """With `position`, the window as it is when neither maximised nor full screen."""
    maximised: bool = False
    monitor: tuple[int, int] | None = None
    """The top left corner of the monitor that it was on."""
