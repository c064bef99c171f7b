"""Gamepads: by SDL's mapping where it knows the pad, and by raw numbers otherwise."""

from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from game.ui.input.intents import Command, Confirm, Cycle, Intent, Steer

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

_MAPPED_BUTTONS: dict[int, Intent] = {
    pygame.CONTROLLER_BUTTON_A: Confirm(down=True),
    pygame.CONTROLLER_BUTTON_B: Command("back"),
    pygame.CONTROLLER_BUTTON_X: Command("undo"),
    pygame.CONTROLLER_BUTTON_Y: Command("hint"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Cycle(-1),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Cycle(1),
    pygame.CONTROLLER_BUTTON_START: Command("pause"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Steer(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Steer(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Steer(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Steer(0, 1),
}
# Numbered as on a wired Xbox pad. Whatever a pad's numbering, button 0 and a direction reach everything.
_RAW_BUTTONS: dict[int, Intent] = {
    0: Confirm(down=True),
    1: Command("back"),
    2: Command("undo"),
    3: Command("hint"),
    4: Cycle(-1),
    5: Cycle(1),
    7: Command("pause"),
}
_STICK_ON, _STICK_OFF = 0.6, 0.3
_MAPPED_AXIS_END = 32767


class Pads:
    def __init__(self) -> None:
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._mapped: dict[int, Controller] = {}
        self._tilts: dict[tuple[int, int], int] = {}

    def listen(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()

    def intent(self, event: Event) -> Intent | None:
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # It may be gone again already.
                self._add(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._remove(event.instance_id)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            return _button(_MAPPED_BUTTONS.get(event.button), down=event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return self._stick(event, event.value / _MAPPED_AXIS_END)
        elif getattr(event, "instance_id", None) not in self._mapped:  # A mapped pad sends both kinds.
            return self._raw(event)
        return None

    def _raw(self, event: Event) -> Intent | None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return _button(_RAW_BUTTONS.get(event.button), down=event.type == pygame.JOYBUTTONDOWN)
        if event.type == pygame.JOYHATMOTION and abs(event.value[0]) != abs(event.value[1]):
            return Steer(event.value[0], -event.value[1])
        return self._stick(event, event.value) if event.type == pygame.JOYAXISMOTION else None

    def _stick(self, event: Event, value: float) -> Intent | None:
        """One step for each time that the left stick is tilted."""
        stick, step = (event.instance_id, event.axis), 1 if value > 0 else -1
        if abs(value) < _STICK_OFF:
            self._tilts.pop(stick, None)
        elif event.axis in (0, 1) and abs(value) > _STICK_ON and self._tilts.get(stick) != step:
            self._tilts[stick] = step
            return Steer(0, step) if event.axis else Steer(step, 0)
        return None

    def _add(self, index: int) -> None:
        from pygame._sdl2 import controller  # It is slow to load, and most people have no pad.

        joystick = pygame.joystick.Joystick(index)
        self._joysticks[joystick.get_instance_id()] = joystick
        controller.init()
        if controller.is_controller(index):
            self._mapped[joystick.get_instance_id()] = controller.Controller(index)

    def _remove(self, pad: int) -> None:
        if mapped := self._mapped.pop(pad, None):
            mapped.quit()
        self._joysticks.pop(pad, None)
        self._tilts = {stick: step for stick, step in self._tilts.items() if stick[0] != pad}


def _button(meaning: Intent | None, *, down: bool) -> Intent | None:
    if isinstance(meaning, Confirm):
        return Confirm(down)
    return meaning if down else None
