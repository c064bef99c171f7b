#!/usr/bin/env python3
"""Times programs from their start until their first picture is on the screen. Needs Xvfb."""

import mmap
import os
import statistics
import subprocess
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

from smoke import expect

_WIDTH, _HEIGHT = 1280, 800
_LAST_ROW = 4 * _WIDTH


def first_picture(program: Path, screen: mmap.mmap, environment: dict[str, str]) -> float:
    """The window fills the screen, and is black until the picture has reached its last row."""

    def shows_picture() -> bool:
        return any(screen[-_LAST_ROW::4])

    while shows_picture():
        time.sleep(0.01)
    began = time.perf_counter()
    with subprocess.Popen([program, "--size", f"{_WIDTH}x{_HEIGHT}"], env=environment) as process:
        while not shows_picture():
            expect(process.poll() is None, f"{program} ended without a picture")
            time.sleep(0.002)
        seconds = time.perf_counter() - began
        process.terminate()
    return seconds


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, nargs="+", help="the first is what the others are compared to")
    parser.add_argument("--runs", type=int, default=21)
    parser.add_argument("--display", default=":99", help="one that is free (default: :99)")
    options = parser.parse_args()
    times: dict[Path, list[float]] = {program: [] for program in options.programs}
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {
            "DISPLAY": options.display,
            "KITCHEN_TABLE_HOME": scratch,
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_VIDEODRIVER": "x11",
        }
        # Xvfb keeps its pixels in a file, where they can be watched without disturbing anybody.
        xvfb = ["Xvfb", options.display, "-screen", "0", f"{_WIDTH}x{_HEIGHT}x24", "-fbdir", scratch]
        with subprocess.Popen([*xvfb, "-noreset", "-displayfd", "1"], stdout=subprocess.PIPE) as server:
            try:
                expect(server.stdout and server.stdout.readline(), "Xvfb did not start")
                with Path(scratch, "Xvfb_screen0").open("rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                # In turns, so that other work on the machine slows all alike. The first round warms up.
                for _ in range(1 + options.runs):
                    for program in times:
                        times[program].append(first_picture(program, screen, environment))
            finally:
                server.terminate()
    medians = {program: statistics.median(seconds[1:]) for program, seconds in times.items()}
    for program, median in medians.items():
        print(f"{median * 1000:4.0f} ms  {median / medians[options.programs[0]]:.2f} x  {program}")


if __name__ == "__main__":
    main()
