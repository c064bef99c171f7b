"""Times the editor's frames at 1920×1080 while a finger draws: `python -m tests.benchmarks.drawing`."""

import os
import tempfile
import time
from statistics import median, quantiles

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KITCHEN_TABLE_SPEECH="0")

from tests.driver import Finger
from tests.editor.hands import drag, open_editor

STROKES = {
    "vlacek": ("empty", [(-4, 0), (-4, 3), (0, 3), (0, -3), (5, -3), (5, 3), (2, 3)]),
    "mensch": ("empty", [(-5, 0), (-5, 4), (5, 4), (5, -4), (-5, -4), (-5, 0)]),
    "popeye": ("change", [(1, 1), (8, 1), (8, 5), (0, 5), (0, 0)]),
}
ROUNDS = 5


class TimedFinger(Finger):
    spent = 0.0
    frames = None

    def frame(self, seconds=0.1):
        began = time.thread_time()
        super().frame(seconds)
        self.spent = 1000 * (time.thread_time() - began)
        if self.frames is not None and self.page.presses:
            self.frames.append(self.spent)


def main():
    driver = TimedFinger(size=(1920, 1080), explain=False)
    for game, (how, corners) in STROKES.items():
        frames, lifts = [], []
        for _round in range(ROUNDS):
            driver.app.pages.go_home()
            open_editor(driver, game, how)
            driver.frames = frames
            drag(driver, *corners, smooth=True)
            driver.frames = None
            lifts.append(driver.spent)
        print(
            f"{game}: {len(frames)} frames, median {median(frames):.1f} ms, "
            f"99th percentile {quantiles(frames, n=100)[-1]:.1f} ms, lifting {max(lifts):.0f} ms"
        )
    driver.app.shut_down()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["KITCHEN_TABLE_HOME"] = home
        main()
