"""The inside half of `budgets.py editor`: a finger edits boards in a real window. Prints JSON."""

import gc
import json
import os
import sys
import time
from collections import defaultdict
from itertools import pairwise

import pygame

from game.app.loop import FRAME_SECONDS
from game.app.start import Launch, start
from tests.driver import Finger
from tests.scenes.editor.hands import through

SIZE = tuple(map(int, os.environ["BENCHMARK_SIZE"].split("x")))
ROUNDS = 4
SECONDS_A_CELL = 0.1
METER_SECONDS = 1.5

# From an empty table to a finished board, which is then changed. A word is a button, and a list a stroke.
SCRIPTS = {
    "vlacek": [
        [(-4, 0), (-4, 3), (0, 3), (0, -3), (5, -3), (5, 3), (2, 3)],
        [(2, 3), (2, 5), (7, 5)],
        *("signal", [(0, 0)], "brake", [(5, 0)], [(5, 0), (5, 2)]),
        *("bike", [(0, -1), (5, -1)], "undo", "redo", "meter"),
    ],
    "mensch": [
        [(-6, 0), (-6, 4), (6, 4), (6, -4), (-6, -4), (-6, 0)],
        *([(6, 4)], [(3, 4)], "springboard", [(0, 4)], [(0, 4), (-2, 4)], "undo", "redo", "meter"),
    ],
    "popeye": [
        *([(field, 2 * field % 9)] for field in range(9)),
        *([(1, 2), (8, 2), (8, 5)], "undo", "redo", "meter", "dials", ("across", 1), ("down", 1)),
    ],
}


class TimedFinger(Finger):
    """Keeps real time, pauses between frames as the program's loop does, and notes how long each takes."""

    def __init__(self):
        self.loop = start(Launch(SIZE, {"language": "en", "explain": False}))
        self.app = self.loop.app
        self.frames = defaultdict(list)
        self.editor = None
        self.has_drawn = False

    def frame(self, seconds=FRAME_SECONDS):
        ends = time.perf_counter() + seconds
        while time.perf_counter() < ends:
            kind, self.has_drawn = self.doing(), False
            began, processor = time.perf_counter(), time.thread_time()
            self.loop.frame()
            spent = time.perf_counter() - began
            if kind:
                self.frames["drawn" if self.has_drawn else kind].append(
                    (spent, time.thread_time() - processor)
                )
            if not self.page.skips_frame_wait:
                time.sleep(max(0, FRAME_SECONDS - spent))

    def doing(self):
        """Frames that draw nothing are counted apart, because they would flatter the percentile."""
        if not self.editor:
            return None
        return (
            "painting" if self.editor.renderer.is_behind else "meter" if self.editor.needs_frames else "idle"
        )

    def watch(self, editor):
        def draw(surface, draw=editor.draw):
            self.has_drawn = True
            draw(surface)

        self.editor, editor.draw = editor, draw

    def press(self, key, hold=0.0):
        self.frame(0.6)  # A person looks before they tap.
        self.stroke([pygame.Vector2(self.place_of(key))])

    def stroke(self, points):
        steps = round(SECONDS_A_CELL / FRAME_SECONDS)
        self.down(points[0])
        self.frame(0.05)
        for origin, target in pairwise(points):
            for step in range(steps):
                self.move(origin.lerp(target, (step + 1) / steps))
                self.frame()
        self.up(points[-1])
        self.frame()


def main(game):
    finger = TimedFinger()
    finger.frame()
    gc.freeze()  # As the command does.
    for _round in range(ROUNDS):
        finger.editor = None
        finger.app.pages.go_home()
        for key in (game, "board", "make", "empty"):
            finger.press(key)
        finger.frame(0.6)
        finger.watch(editor := finger.page)
        for step in SCRIPTS[game]:
            if isinstance(step, list):
                finger.stroke([editor.renderer.point(it) for it in through(*step)])
                finger.frame(0.4)
            else:
                finger.press(step)
        assert not editor.open_draft.flaws
        finger.frame(METER_SECONDS)
    finger.app.shut_down()
    finger.frames.pop("idle", None)
    print(json.dumps(finger.frames))


if __name__ == "__main__":
    main(sys.argv[1])
