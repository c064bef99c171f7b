"""Runs the real program on a clock of its own, and works it with real input events, as a person would."""

import random
import threading

import pygame

from game.app.start import Launch, start
from game.scenes.game.host import GameHost
from game.scenes.result.page import Result
from game.scenes.shared.background import THREAD_NAME
from game.scenes.shared.page import Dialog
from game.scenes.shared.table.page import Table
from game.scenes.shared.table.picker import Hotspot
from game.ui.input.debounce import REPEAT_SECONDS
from tests.listener import Listener, SoundRecorder
from tests.waiting import HUNG_SECONDS

FRAME = 0.1


class InstantDisk:
    """Stops the frame until all is written, so that writing takes no time on the driver's clock."""

    def __init__(self, writer):
        self._writer = writer
        self.is_on = True

    def notice(self, intent):
        pass

    def tick(self):
        if self.is_on:
            for thread in threading.enumerate():
                if thread.name == THREAD_NAME:
                    thread.join(HUNG_SECONDS)
            self._writer.wait(HUNG_SECONDS)
            assert not self._writer.busy, "The disk hangs. A test that means it switches `instant_disk` off."


class Driver:
    """The base does the waiting and deciding. Each subclass presses with one kind of device only."""

    def __init__(self, size=(800, 480), kiosk=None, arguments=(), speech=None, **overrides):
        self.now = 0.0
        self.speech = speech or Listener()
        self.speech.clock = lambda: self.now
        self.sounds = SoundRecorder()
        self.loop = start(
            Launch(size, overrides, kiosk, arguments), lambda: self.now, self.speech, self.sounds
        )
        self.app = self.loop.app
        self.instant_disk = InstantDisk(self.app.writer)
        self.loop.watchers.append(self.instant_disk)
        pygame.event.clear()
        self.frame()

    @property
    def page(self):
        return self.app.pages.top

    def frame(self, seconds=FRAME):
        self.now += seconds
        self.loop.frame()
        self.instant_disk.tick()

    def stop_drawing(self):
        """For a long game whose pictures nobody looks at. Pages are still laid out, and `draw` draws one."""
        self.loop._draw = self._skip_drawing

    def _skip_drawing(self):
        self.app.fit_screen()
        self.offered()
        self.page.dirty = False

    def draw(self):
        type(self.loop)._draw(self.loop)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def until(self, condition, frames=20_000):
        for _ in range(frames):
            if condition():
                return
            self.frame()
        raise AssertionError(f"waited in vain on {type(self.page).__name__}")

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def resize(self, size):
        self.app.display.window.size = size
        self.frame()

    def offered(self):
        return [control.key for control in self.page.controls]

    def place_of(self, key):
        """The middle of a control in the window, even on a dialog that is turned."""
        rect = self.page.control(key).rect
        return (self.page.facing.place(rect) if isinstance(self.page, Dialog) else rect).center

    def press(self, key, hold=0.0):
        raise NotImplementedError

    def open_set_up(self, game):
        """From the menu. A kiosk has its quick start in between."""
        self.press(game)
        if self.app.permissions.has_visitors:
            self.press("more")

    def until_asked(self):
        """Until a person must act, or another page has come up."""
        self.until(lambda: not isinstance(self.page, Table) or self.page.turns.question)

    def answer(self, chance):
        """Press one of the things that lead the game on."""
        if not isinstance(self.page, Table):
            self.press("ok")
            return
        offered = [it for it in self.page.controls if it.key not in GameHost.tool_keys]
        moves = [it for it in offered if not (isinstance(it, Hotspot) and it.is_piece)]
        self.press(chance.choice(moves if moves and chance.random() < 0.8 else offered).key)

    def play_to_the_result(self, seed=0):
        chance = random.Random(seed)
        for _ in range(20_000):
            self.until_asked()
            if isinstance(self.page, Result):
                self.until(self.offered)
                return
            self.answer(chance)
        raise AssertionError("the game does not end")


class Mouse(Driver):
    def down(self, at, **more):
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1, **more)

    def move(self, at, **more):
        self.post(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(1, 0, 0), **more)

    def up(self, at, **more):
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=1, **more)

    def tap(self, at, hold=0.0):
        self.down(at)
        self.wait(hold)
        self.up(at)
        self.frame()

    def press(self, key, hold=0.0):
        self.now += REPEAT_SECONDS  # A person looks before they tap.
        self.tap(self.place_of(key), hold)


class Finger(Mouse):
    """As SDL does, it sends a mouse event made from each event of the first finger."""

    def _finger(self, kind, at, finger):
        width, height = self.app.screen.size
        self.post(kind, touch_id=1, finger_id=finger, x=at[0] / width, y=at[1] / height, dx=0, dy=0)

    def down(self, at, finger=0):
        super().down(at, touch=True)
        self._finger(pygame.FINGERDOWN, at, finger)

    def move(self, at, finger=0):
        super().move(at, touch=True)
        self._finger(pygame.FINGERMOTION, at, finger)

    def up(self, at, finger=0):
        super().up(at, touch=True)
        self._finger(pygame.FINGERUP, at, finger)


class Keyboard(Driver):
    def strike(self, key, hold=0.0, *, mod=0, scancode=0, text=""):
        self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
        if text:
            self.post(pygame.TEXTINPUT, text=text)
        self.wait(hold)
        self.post(pygame.KEYUP, key=key, mod=mod, scancode=scancode)
        self.frame(0)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def next_control(self):
        self.strike(pygame.K_TAB)

    def confirm(self, hold):
        self.strike(pygame.K_RETURN, hold)

    def press(self, key, hold=0.0):
        for _ in range(len(self.page.controls) + 2):
            if self.page.focused and self.page.focused.key == key:
                self.confirm(hold)
                self.frame()
                return
            self.next_control()
        raise AssertionError(f"the focus never reaches {key}")


class Pad(Keyboard):
    def button(self, number, hold=0.0):
        self.post(pygame.JOYBUTTONDOWN, instance_id=0, button=number)
        self.wait(hold)
        self.post(pygame.JOYBUTTONUP, instance_id=0, button=number)
        self.frame(0)

    def next_control(self):
        self.button(5)

    def confirm(self, hold):
        self.button(0, hold)
