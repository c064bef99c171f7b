"""The window, and what the desktop has done with it."""

import pygame
from pygame import Event, Rect, Surface, Vector2

from game.ui.drawing import art
from game.ui.platform.screen_saver import hold_off_screen_saver
from game.ui.platform.video import NoDisplay, is_invisible, monitors, start_video
from game.ui.platform.window_place import WindowPlace
from game.ui.platform.window_placement import SMALLEST, monitor_under, opening_rect

TITLE = "Kitchen Table"


class Display:
    def __init__(
        self, size: tuple[int, int] | None, place: WindowPlace, *, fullscreen: bool, locked_to: int | None
    ) -> None:
        """A `size` goes before that of the `place`. Raises NoDisplay.

        A window that is `locked_to` a monitor, counted from 0, covers it and keeps the keyboard to itself.
        """
        self._size = size
        self._place = place
        self._locked_to = locked_to
        self.is_fullscreen = fullscreen
        self._open()

    def _open(self) -> None:
        start_video()
        self.is_hidden = False
        """Whether it is minimised, or on a virtual desktop that is not shown."""
        self.is_maximised = self._place.maximised and not self._size
        self._pointer_shown = True
        self._stays_awake = False
        try:
            self._create_window()
        except pygame.error as error:
            raise NoDisplay from error

    def _create_window(self) -> None:
        self.monitors = monitors()
        locked = self._locked_to is not None
        rect = self.locked_monitor if locked else opening_rect(self._place, self.monitors)
        if self._size and (is_invisible() or not locked):
            rect = Rect((0, 0), self._size).move_to(center=rect.center)
            rect.clamp_ip(monitor_under(rect, self.monitors))
        self.window = pygame.Window(
            TITLE,
            rect.size,
            rect.topleft,
            hidden=True,
            resizable=True,
            allow_high_dpi=True,
            always_on_top=locked,
        )
        self.window.minimum_size = SMALLEST
        # This fixes the pixel format that pictures are converted to. It can also make SDL replace the
        # system's window, which on Wayland loses full screen, so it comes first.
        self.window.get_surface()
        self.window.set_icon(art.picture("icon", 128))
        self.window.show()
        if self._place.position and not locked:
            self.window.position = rect.topleft  # X11 has put the frame there, and not what is in it.
        if self.is_maximised:
            self.window.maximize()
        if self.is_fullscreen:
            self.window.set_fullscreen(desktop=True)
        self.window.grab_keyboard = locked  # Keeps Alt+Tab and the like from the desktop, where SDL can.
        self.opened_at = rect
        self._corner = rect.topleft
        self._size_as_asked = self.window.size

    def reopen(self) -> None:
        """Start afresh with a new window, which every desktop puts in front. Raises NoDisplay."""
        self.close()
        pygame.display.quit()  # SDL notices some changes of the monitors only when it starts.
        self._open()

    def close(self) -> None:
        if pygame.display.get_init():
            self.stay_awake(False)
            self.window.destroy()

    def notice(self, event: Event) -> None:
        """Follow what the desktop does. Raises NoDisplay when it has gone."""
        if event.type == pygame.QUIT and pygame.display.get_driver() == "wayland":
            raise NoDisplay
        if getattr(event, "window", None) is not self.window:
            return
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.is_hidden = True
        elif event.type == pygame.WINDOWSHOWN:
            self.is_hidden = False
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self.is_hidden, self.is_maximised = False, event.type == pygame.WINDOWMAXIMIZED
        elif event.type == pygame.WINDOWMOVED:
            self._corner = (event.x, event.y)

    @property
    def rect(self) -> Rect:
        """Where it really is. SDL's own answer is a monitor's corner whenever it asked for full screen."""
        return Rect(self._corner, self.window.size)

    @property
    def locked_monitor(self) -> Rect:
        index = self._locked_to or 0
        return self.monitors[index if index < len(self.monitors) else 0]

    @property
    def surface(self) -> Surface:
        return self.window.get_surface()

    @property
    def density(self) -> Vector2:
        """Pixels to one unit of the mouse's coordinates."""
        return Vector2(self.surface.size).elementwise() / Vector2(self.window.size)

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted == self.is_fullscreen:
            return
        if wanted:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self.is_fullscreen, self._size_as_asked = wanted, self.window.size

    @property
    def looks_fullscreen(self) -> bool:
        """Linux desktops have their own way into full screen and out of it, which shows only in the size."""
        if self.window.size == self._size_as_asked or pygame.display.get_driver() not in ("x11", "wayland"):
            return self.is_fullscreen
        fills = not {self.window.size, self.surface.size}.isdisjoint(pygame.display.get_desktop_sizes())
        return fills and (self.is_fullscreen or not self.is_maximised)

    def stay_awake(self, wanted: bool) -> None:
        if wanted != self._stays_awake:
            hold_off_screen_saver(self.window, wanted)
        self._stays_awake = wanted

    def show_pointer(self, shown: bool) -> None:
        """Hidden by a transparent cursor, since really hiding it stops touch on some systems."""
        if shown != self._pointer_shown and not is_invisible():
            transparent = pygame.Cursor((0, 0), Surface((8, 8), pygame.SRCALPHA))
            pygame.mouse.set_cursor(pygame.Cursor(pygame.SYSTEM_CURSOR_ARROW) if shown else transparent)
        self._pointer_shown = shown
