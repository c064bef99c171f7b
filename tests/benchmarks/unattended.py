"""Lets the kiosk play by itself, with a visitor now and then, and watches its memory and disk. Linux only.

python -m tests.benchmarks.unattended [GAMES]
"""

import itertools
import mmap
import os
import random
import sys
import tempfile
from pathlib import Path
from statistics import mean

from game.games.catalogue import GAMES
from game.scenes.kiosk.show import show_on
from game.storage.kiosk import Kiosk
from tests.driver import Finger

STRETCH = 100
"""Memory is the mean over so many games, since it differs between the three."""
DRAW_EVERY = 10
VISITOR_EVERY = 5


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def visit(driver, chance):
    driver.tap((400, 240))
    for key in (
        "language",
        chance.choice(list(GAMES)),
        "more",
        "new_person",
        "name",
        *chance.sample("abcžü", 4),
        "done",
        "done",
    ):
        driver.press(key)
    driver.press("start")
    driver.play_to_the_result(chance.random())
    while not show_on(driver.page):
        driver.frame(20)


def draw_sparsely(driver):
    """Drawing takes most of the time."""
    frames, frame = itertools.count(), driver.frame
    driver.stop_drawing()

    def frame_and_sometimes_draw(*seconds):
        frame(*seconds)
        if next(frames) % DRAW_EVERY == 0:
            driver.draw()

    driver.frame = frame_and_sometimes_draw


def watch(driver):
    show = driver.page
    while driver.page is show:
        driver.frame()


def main(games, home):
    chance, driver = random.Random(1), Finger(kiosk=Kiosk(), speed="quick", tablet=False)
    draw_sparsely(driver)
    driver.until(lambda: show_on(driver.page))
    readings = []
    for count in range(1, games + 1):
        visit(driver, chance) if count % VISITOR_EVERY == 0 else watch(driver)
        for notes in (driver.speech.said, driver.speech.stops, driver.sounds.orders):
            notes.clear()  # These are the listener's memory, not the program's.
        readings.append(resident_megabytes())
        if count % STRETCH == 0:
            last = readings[-STRETCH:]
            print(f"after {count} games: {mean(last):.1f} MB, {min(last):.1f} to {max(last):.1f}", flush=True)
    half, end = (mean(readings[at - STRETCH : at]) for at in (games // 2, games))
    print(f"growth in the second half: {end / half - 1:.1%}")
    print(f"files written: {len(list(home.rglob('*')))}; exceptions: {driver.app.failures}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KITCHEN_TABLE_HOME=folder)
        main(int(sys.argv[1]) if sys.argv[1:] else 2000, Path(folder))
