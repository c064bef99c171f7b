"""Sends seeded random input into the real program, and looks for exceptions, dead ends and ways out.

For a long run:  python -m tests.monkey EVENTS [SEED] [kiosk]
"""

import os
import random
import sys
import tempfile
from collections import Counter
from unittest.mock import patch

import pygame

from game.scenes.game.host import GameHost
from game.scenes.shared.table.page import Table
from game.storage.error_log import log_path
from game.storage.kiosk import Kiosk, seal_pin
from game.system.resources import shipped
from tests.counted_time import counted_time
from tests.driver import Finger, Mouse

KEYS = [
    getattr(pygame, f"K_{name}")
    for name in [
        "RETURN",
        "SPACE",
        "TAB",
        "UP",
        "DOWN",
        "LEFT",
        "RIGHT",
        "ESCAPE",
        "BACKSPACE",
        "F1",
        "F4",
        "F11",
    ]
]
KEYS += [pygame.K_z, pygame.K_y, pygame.K_h, pygame.K_m, pygame.K_p, pygame.K_q]
TEXTS = ["a", "Ž", "3", "6", " ", "{0}", "%s", "../", "🦈", "\0", "\ud800", "w" * 500]
SIZES = [(800, 480), (480, 800), (320, 320), (640, 360), (900, 330), (330, 900), (500, 500)]
LEAVING = ("pause", "back", "quit", "rules", "settings", "album", "saved_games", "previous")


def is_a_game(page):
    return isinstance(page, Table) and isinstance(page.host, GameHost)


class Monkey:
    def __init__(self, seed, *, kiosk):
        self.chance = random.Random(seed)
        self.kiosk = Kiosk(idle_seconds=30, sealed_pin=seal_pin("135792468013")) if kiosk else None
        self.seen = Counter()
        self.sent = 0
        self.driver = self._start()

    def _start(self):
        return Finger((640, 360), self.kiosk, speed=self.chance.choice(["quick", "instant", "instant"]))

    def run(self, events):
        chance = self.chance
        deeds = {self.aim: 50, self.tap: 8, self.half_a_touch: 8, self.key: 18, self.pad: 6, self.type: 3}
        deeds |= {self.hold: 0.4, self.resize: 0.15, self.close: 0.05, self.drop: 0.05, self.doze: 0.05}
        # Games draw their seeds and lots from these, and a failure must be repeatable.
        random.seed(chance.random())
        post, deeds_done = pygame.event.post, 0

        def counted_post(event):
            self.sent += 1
            post(event)

        with (
            patch("secrets.randbelow", chance.randrange),
            patch("secrets.token_hex", lambda size: random.randbytes(size).hex()),
            counted_time(),
            patch("pygame.event.post", counted_post),
        ):
            while self.sent < events:
                deeds_done += 1
                chance.choices(list(deeds), list(deeds.values()))[0]()
                if chance.random() < 0.7:
                    self.driver.frame()
                self._check()
                if deeds_done % 500 == 0:
                    self._look_for_a_dead_end()
        self.driver.app.shut_down()
        return self.seen

    def _check(self):
        app = self.driver.app
        assert not app.failures, log_path().read_text(encoding="utf-8")
        self.seen[type(app.pages.top).__name__] += 1
        if self.kiosk:
            assert app.running, "the monkey has left the kiosk"
        elif not app.running:
            app.shut_down()
            self.driver = self._start()

    def _look_for_a_dead_end(self):
        """A table must come to a question or an end, and any page must offer something to press."""
        driver = self.driver
        if is_a_game(driver.page) and driver.page.tabletop.setup.people:
            driver.until(lambda: not (is_a_game(driver.page) and driver.page.replay.busy))
            driver.until_asked()
            page = driver.page
            assert not is_a_game(page) or set(driver.offered()) - set(GameHost.tool_keys)
        if not self.kiosk:
            driver.until(driver.offered, frames=300)  # A podium's buttons come after its ceremony.

    def _anywhere(self):
        return tuple(self.chance.randrange(side) for side in self.driver.app.screen.size)

    def _click(self, at):
        hand = self.chance.choice([Mouse, Finger])
        hand.down(self.driver, at)
        hand.up(self.driver, at)

    def aim(self):
        """Mostly at what leads on, or it would never see the end of a game."""
        controls = self.driver.page.controls
        onward = [it for it in controls if it.key not in (*LEAVING, *GameHost.tool_keys)]
        if (
            aims := onward
            if self.chance.random() < (0.99 if isinstance(self.driver.page, Table) else 0.7)
            else controls
        ):
            self._click(self.chance.choice(aims).rect.center)
        else:
            self.driver.frame()
            self.driver.post(pygame.MOUSEMOTION, pos=self._anywhere(), rel=(0, 0), buttons=(0, 0, 0))

    def tap(self):
        self._click(self._anywhere())

    def half_a_touch(self):
        deed = self.chance.choice([self.driver.down, self.driver.move, self.driver.up])
        deed(self._anywhere(), finger=self.chance.randrange(4))

    def hold(self):
        controls = [it for it in self.driver.page.controls if it.needs_hold]
        self.driver.tap(self.chance.choice(controls).rect.center if controls else (3, 3), hold=3.2)

    def key(self):
        key = self.chance.choices(KEYS, [30 if key == pygame.K_RETURN else 1 for key in KEYS])[0]
        self.driver.post(
            pygame.KEYDOWN, key=key, mod=self.chance.choice([0, pygame.KMOD_SHIFT, pygame.KMOD_ALT])
        )
        self.driver.post(pygame.KEYUP, key=key, mod=0)

    def pad(self):
        chance = self.chance
        kind, more = chance.choice(
            [
                (pygame.JOYBUTTONDOWN, {"button": chance.randrange(12)}),
                (pygame.JOYBUTTONUP, {"button": 0}),
                (pygame.JOYHATMOTION, {"value": (chance.randint(-1, 1), chance.randint(-1, 1))}),
                (pygame.JOYAXISMOTION, {"axis": chance.randrange(4), "value": chance.uniform(-1, 1)}),
                (pygame.JOYDEVICEADDED, {"device_index": 5}),
                (pygame.JOYDEVICEREMOVED, {}),
            ]
        )
        self.driver.post(kind, instance_id=0, **more)

    def type(self):
        self.driver.post(pygame.TEXTINPUT, text=self.chance.choice(TEXTS))

    def resize(self):
        self.driver.resize(self.chance.choice(SIZES))

    def close(self):
        self.driver.post(self.chance.choice([pygame.QUIT, pygame.WINDOWCLOSE]))

    def drop(self):
        files = [
            *sorted(shipped("boards").iterdir()),
            shipped("assets") / "art" / "icon.svg",
            shipped("boards"),
        ]
        self.driver.post(pygame.DROPFILE, file=str(self.chance.choice(files)))

    def doze(self):
        for _ in range(3):
            self.driver.frame(20)
        self.driver.post(pygame.WINDOWFOCUSLOST)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KITCHEN_TABLE_HOME=folder)
        monkey = Monkey(int(sys.argv[2]) if sys.argv[2:] else 0, kiosk="kiosk" in sys.argv)
        print(dict(monkey.run(int(sys.argv[1])).most_common()))
