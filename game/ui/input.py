"""Mouse, fingers, keys and pads become the same few intents here, and nowhere else."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import pygame
from pygame import Event, Vector2

from game.ui.display import Display
from game.ui.editing_keys import editing_intent
from game.ui.intents import MOUSE, Command, Confirm, Cycle, Dropped, Hover, Intent, Steer, Touch, Typed

_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_KEYS: dict[int, Intent] = {
    pygame.K_LEFT: Steer(-1, 0),
    pygame.K_RIGHT: Steer(1, 0),
    pygame.K_UP: Steer(0, -1),
    pygame.K_DOWN: Steer(0, 1),
    pygame.K_ESCAPE: Command("back"),
    pygame.K_BACKSPACE: Command("erase"),
    pygame.K_F1: Command("rules"),
    pygame.K_F11: Command("fullscreen"),
}
_LETTER_KEYS: dict[int, Intent] = {
    pygame.K_z: Command("undo"),
    pygame.K_y: Command("redo"),
    pygame.K_h: Command("hint"),
    pygame.K_m: Command("mute"),
    pygame.K_p: Command("pause"),
}
# Numbered as on an Xbox pad. Whatever a pad's numbering, button 0 and a direction reach everything.
_PAD_BUTTONS: dict[int, Intent] = {
    1: Command("back"),
    2: Command("undo"),
    3: Command("hint"),
    4: Cycle(-1),
    5: Cycle(1),
    7: Command("pause"),
}
_STICK_ON, _STICK_OFF = 0.6, 0.3


class Input:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._pads: dict[int, pygame.joystick.JoystickType] = {}
        self._tilted: set[tuple[int, int]] = set()

    def listen_for_pads(self) -> None:
        """Looking for pads takes a moment, so it waits until the first picture is up."""
        with suppress(pygame.error):
            pygame.joystick.init()

    def intent(self, event: Event, *, typing: bool) -> Intent | None:
        """While somebody is `typing`, letters and the space bar are text and nothing else."""
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            self._display.show_pointer(False)
            width, height = self._display.surface.size
            finger = (event.touch_id, event.finger_id)
            return Touch(_PHASES[event.type], finger, Vector2(event.x * width, event.y * height))
        if event.type in _PHASES:
            return self._mouse(event)
        if typing and (edit := editing_intent(event)):
            return edit
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return _key(event, typing)
        if event.type == pygame.TEXTINPUT:
            return Typed(event.text)
        if event.type == pygame.DROPFILE:
            return Dropped(Path(event.file))
        return self._pad(event)

    def _mouse(self, event: Event) -> Intent | None:
        if getattr(event, "touch", False):
            return None  # SDL made this from a finger, whose own event has been counted.
        self._display.show_pointer(True)
        at = Vector2(event.pos).elementwise() * self._display.density
        if event.type == pygame.MOUSEMOTION:
            return Touch("move", MOUSE, at) if event.buttons[0] else Hover(at)
        return Touch(_PHASES[event.type], MOUSE, at) if event.button == pygame.BUTTON_LEFT else None

    def _pad(self, event: Event) -> Intent | None:
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # It may be gone again already.
                pad = pygame.joystick.Joystick(event.device_index)
                self._pads[pad.get_instance_id()] = pad
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
            self._tilted = {stick for stick in self._tilted if stick[0] != event.instance_id}
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP) and event.button == 0:
            return Confirm(down=event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYBUTTONDOWN:
            return _PAD_BUTTONS.get(event.button)
        elif event.type == pygame.JOYHATMOTION and abs(event.value[0]) != abs(event.value[1]):
            return Steer(event.value[0], -event.value[1])
        elif event.type == pygame.JOYAXISMOTION and event.axis in (0, 1):
            return self._stick(event)
        return None

    def _stick(self, event: Event) -> Intent | None:
        """One step for each time that the stick is tilted."""
        stick = (event.instance_id, event.axis)
        if abs(event.value) < _STICK_OFF:
            self._tilted.discard(stick)
        elif abs(event.value) > _STICK_ON and stick not in self._tilted:
            self._tilted.add(stick)
            step = 1 if event.value > 0 else -1
            return Steer(0, step) if event.axis else Steer(step, 0)
        return None


def _key(event: Event, typing: bool) -> Intent | None:
    if event.key in _CONFIRM_KEYS:
        return None if typing and event.key == pygame.K_SPACE else Confirm(down=event.type == pygame.KEYDOWN)
    if event.type == pygame.KEYUP:
        return None
    if event.key == pygame.K_TAB:
        return Cycle(-1 if getattr(event, "mod", 0) & pygame.KMOD_SHIFT else 1)
    return _KEYS.get(event.key) or (None if typing else _LETTER_KEYS.get(event.key))
