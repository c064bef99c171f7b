"""Gamepads that SDL itself simulates, so that its own mapping and events are part of the test."""

import ctypes
import sys

import pygame
import pytest

from game.app.loop import PAD_SECONDS
from game.play.session import GameSession
from game.scenes.game.pause import Pause
from tests.tables import setup_for, sit_down

LAYOUTS = {
    "PlayStation 4, Switch Pro": {"a": 0, "b": 1, "start": 6, "rightshoulder": 10, "dpup": 11, "dpdown": 12},
    "Xbox over Bluetooth": {"a": 0, "b": 1, "start": 11, "rightshoulder": 7, "dpup": "up", "dpdown": "down"},
    "A is not the first button": {"a": 2, "b": 0, "start": 9, "rightshoulder": 5, "dpup": 1, "dpdown": 7},
    "unknown to SDL": {"a": 0, "b": 1, "start": 7, "rightshoulder": 5, "dpup": "up", "dpdown": "down"},
}
HAT = {"up": 1, "down": 4}


class Guid(ctypes.Structure):
    _fields_ = (("data", ctypes.c_uint8 * 16),)


class VirtualPad:
    def __init__(self, driver, layout):
        self._driver, self._buttons = driver, LAYOUTS[layout]
        self._sdl = sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        sdl.SDL_JoystickGetDeviceGUID.restype = Guid
        is_known = layout != "unknown to SDL"
        self._index = sdl.SDL_JoystickAttachVirtual(int(is_known), 2, 16, 1)
        if is_known:
            guid = bytes(sdl.SDL_JoystickGetDeviceGUID(self._index).data).hex()
            bound = (
                f"{name}:h0.{HAT[it]}" if it in HAT else f"{name}:b{it}" for name, it in self._buttons.items()
            )
            sdl.SDL_GameControllerAddMapping(f"{guid},Test,leftx:a0,lefty:a1,{','.join(bound)},".encode())
        self._pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(self._index))
        driver.wait(0.2)

    def press(self, name):
        button = self._buttons[name]
        for is_down in (True, False):
            if button in HAT:
                self._sdl.SDL_JoystickSetVirtualHat(self._pad, 0, HAT[button] * is_down)
            else:
                self._sdl.SDL_JoystickSetVirtualButton(self._pad, button, is_down)
            self._driver.frame()

    def tilt_down(self):
        for value in (25_000, 32_000, 0):
            self._sdl.SDL_JoystickSetVirtualAxis(self._pad, 1, value)
            self._driver.frame()

    def unplug(self):
        self._sdl.SDL_JoystickClose(self._pad)
        self._sdl.SDL_JoystickDetachVirtual(self._index)
        self._driver.frame()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_button_does_its_job_once_also_after_plugging_in_again(launch, layout):
    driver = launch()
    table = sit_down(driver, GameSession(setup_for("mensch")))
    VirtualPad(driver, layout).unplug()
    pad = VirtualPad(driver, layout)
    try:
        pad.press("start")
        assert isinstance(driver.page, Pause)
        visited = []
        for button in ("dpdown", "dpdown", "rightshoulder", "dpup"):
            pad.press(button)
            visited.append(driver.page.focused.key)
        pad.tilt_down()
        assert [*visited, driver.page.focused.key] == [
            "resume",
            "mute",
            "settings",
            "resume",
            "mute",
        ]
        pad.press("b")
        assert driver.page is table
        pad.press("a")
        assert len(table.session.match.steps) == 1
    finally:
        pad.unplug()


def test_a_pad_keeps_the_screen_awake_in_the_menu_for_a_while(launch):
    driver = launch()
    pad = VirtualPad(driver, "Xbox over Bluetooth")
    pad.press("dpdown")
    pad.unplug()
    assert not pygame.display.get_allow_screensaver()
    driver.frame(PAD_SECONDS)
    assert pygame.display.get_allow_screensaver()


def test_a_pad_still_works_in_a_window_that_was_opened_anew(launch):
    driver = launch()
    sit_down(driver, GameSession(setup_for("mensch")))
    pad = VirtualPad(driver, "Xbox over Bluetooth")
    driver.app.display.reopen()
    pad.press("start")
    pad.unplug()
    assert isinstance(driver.page, Pause)
