#!/usr/bin/env python3
"""Uses the Windows zip under Wine, with no sound device. `.ci/windows play` gives it what it needs."""

import json
import os
import shutil
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

from PIL import ImageGrab
from project import NAME, TITLE
from prove_linux import repeat, window_of, xdotool
from smoke import GAMES, QUICKLY, Program, expect, expect_no_errors, finish, try_everything

LONGEST_PAUSE = 4
"""Seconds. SDL waits twice as long for a sound device that is not there."""
_PICTURE_TO_KEEP = 20


class Watch:
    """Times how long the screen stands still."""

    def __init__(self) -> None:
        self.picture = ImageGrab.grab()
        self.pauses = [0.0]
        """How long each picture has stayed."""
        self._changed_at = time.monotonic()

    def look(self) -> None:
        picture, now = ImageGrab.grab(), time.monotonic()
        self.pauses[-1] = now - self._changed_at
        expect(self.pauses[-1] < LONGEST_PAUSE, f"picture {len(self.pauses)} stayed for {LONGEST_PAUSE} s")
        if picture != self.picture:
            self.picture, self._changed_at = picture, now
            self.pauses.append(0)


def play_by_keyboard(program: Program, game: str, shots: Path) -> None:
    """Enter always leads the game on, so a screen that stands still means that the program does."""
    arguments = ("play", game, "--players", "human,easy", "--seed", "5", "--quit-when-over", *QUICKLY)
    with window_of(program.start(*arguments)) as process:
        watch = Watch()

        def press_and_look() -> None:
            xdotool("key", "Return")
            watch.look()
            if len(watch.pauses) == _PICTURE_TO_KEEP:
                watch.picture.crop(watch.picture.getbbox()).save(shots / f"wine-{game}.png")

        repeat(press_and_look, until=lambda: process.poll() is not None, goal=f"the end of {game}")
        result = json.loads(finish(process))
    expect(result["winners"], f"nobody won {game}")
    print(f"played {game} by keyboard: {result}")
    longest = max(watch.pauses)
    number = watch.pauses.index(longest) + 1
    print(f"  picture {number} of {len(watch.pauses)} stayed longest: {longest:.1f} s", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--shots", type=Path, required=True, help="the folder for a screenshot of each game")
    options = parser.parse_args()
    options.shots.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        place, data = scratch / "Naše hry für Kinder", scratch / "Jiří Müller"
        shutil.unpack_archive(options.archive, place)
        # WINEPATH would lend the program the libraries of the Python that built it.
        environment = {it: os.environ[it] for it in os.environ.keys() - {"SDL_AUDIODRIVER", "WINEPATH"}}
        # Windows without a speaker has a driver that finds no device. With no driver, SDL would not wait.
        environment["WINEDLLOVERRIDES"] += ";wineoss.drv,winepulse.drv="
        environment["ALSA_CONFIG_PATH"] = os.devnull
        environment["KITCHEN_TABLE_HOME"] = str(data)
        windowed, console = (
            Program(["wine", place / NAME / f"{it}.exe"], scratch, environment) for it in (TITLE, NAME)
        )
        for game in GAMES:
            play_by_keyboard(windowed, game, options.shots)
        expect_no_errors(data)
        shutil.rmtree(data)
        try_everything(console, data)
    print("The zip works.")


if __name__ == "__main__":
    main()
