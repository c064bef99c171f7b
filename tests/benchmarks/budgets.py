"""Measures the window against a bare pygame-ce program and GCompris. docs/performance.md has the method.

python -m tests.benchmarks.budgets [start] [rest] [frames] [editor]    needs Xvfb, xdotool, speech-dispatcher

BENCHMARK_SIZE=3840x2160 in the environment measures another window.
"""

import json
import mmap
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from game.games.catalogue import GAMES
from tests.desktop.speech_service import SpeechDispatcher
from tests.tables import COMMAND

WIDTH, HEIGHT = map(int, os.environ.setdefault("BENCHMARK_SIZE", "1920x1080").split("x"))
FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
OURS = [str(COMMAND), "--size", f"{WIDTH}x{HEIGHT}"]
GCOMPRIS = shutil.which("gcompris-qt", path=os.environ["PATH"] + ":/usr/games")
GCOMPRIS_SETTINGS = "[General]\nenableAutomaticDownloads=false\nfullscreen=true\nexeCount=9\n"
LEAST_FRAMES = 100
"""An animation with fewer frames in the run has no 99th percentile to speak of."""


class Screen:
    """An X server whose pixels can be read straight from memory."""

    def __init__(self, folder):
        reading, writing = os.pipe()
        command = (
            f"Xvfb -displayfd {writing} -screen 0 {WIDTH}x{HEIGHT}x24 -nocursor -noreset -fbdir {folder}"
        )
        self.server = subprocess.Popen(command.split(), pass_fds=[writing], stderr=subprocess.DEVNULL)
        os.environ["DISPLAY"] = f":{int(os.read(reading, 16))}"
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._memory = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def row(self, y):
        start = len(self._memory) - 4 * WIDTH * (HEIGHT - y)
        return self._memory[start : start + 4 * WIDTH]

    def until(self, condition):
        deadline = time.perf_counter() + 30
        while not condition():
            assert time.perf_counter() < deadline, "the screen never changed"
            time.sleep(0.002)
        return time.perf_counter()

    def is_lit(self):
        return any(self.row(HEIGHT // 2)[1::4])


@contextmanager
def running(screen, command):
    screen.until(lambda: not screen.is_lit())
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as program:
        try:
            yield program.pid, screen.until(screen.is_lit) - began
        finally:
            program.kill()


def start_seconds(screen, command):
    with running(screen, command) as (_pid, seconds):
        return seconds


def at_rest(pid):
    """Percent of a core over twenty seconds, after ten of waiting; and megabytes. Child processes count.

    The first megabytes are the sum of what is resident. The second count what a child shares only once.
    """

    def nanoseconds():
        return sum(int(it.read_text().split()[0]) for one in family for it in one.glob("task/*/schedstat"))

    time.sleep(10)
    program = Path(f"/proc/{pid}")
    children = [child for it in program.glob("task/*/children") for child in it.read_text().split()]
    family = [program, *(Path("/proc", it) for it in children)]
    before = nanoseconds()
    time.sleep(20)
    percent = (nanoseconds() - before) / 20e7
    each = [resident_bytes(it) for it in family]
    once = sum(max(it.get(source, 0) for it in each) for source in set().union(*each))
    return percent, sum(sum(it.values()) for it in each) / 1e6, once / 1e6


def resident_bytes(process):
    """By where they come from: a place in a file, or the process itself."""
    found = Counter()
    for line in (process / "smaps").read_text().splitlines():
        name, *fields = line.split()
        if not name.endswith(":"):
            source = tuple(fields[1:4])
        elif name == "Rss:":
            found[source] += 1024 * int(fields[0])
        elif name == "Anonymous:":
            found[source] -= 1024 * int(fields[0])
            found[process] += 1024 * int(fields[0])
    return found


def tap_seconds(screen):
    """From pressing the menu's first box to its first changed pixel, xdotool's own start included."""
    subprocess.run(["xdotool", "mousemove", "300", "600"], check=True)
    for index in range(40):
        time.sleep(0.3 + index / 1200)  # So that the taps fall all over the pause between two looks.
        before, began = [screen.row(y) for y in (400, 500)], time.perf_counter()
        subprocess.run(["xdotool", "mousedown", "1"], check=True)
        yield screen.until(lambda: [screen.row(y) for y in (400, 500)] != before) - began  # noqa: B023
        subprocess.run(
            ["xdotool", "mousemove", "5", "5", "mouseup", "1", "mousemove", "300", "600"], check=True
        )


def p99(seconds):
    return 1000 * quantiles(seconds, n=100, method="inclusive")[-1]


def json_from(command):
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def measure_start(screen, programs):
    rounds = [{name: start_seconds(screen, command) for name, command in programs.items()} for _ in range(21)]
    for name in programs:
        print(f"start, {name}: {median(it[name] for it in rounds):.3f} s")
    with running(screen, OURS):
        taps = list(tap_seconds(screen))
    print(f"tap: median {1000 * median(taps):.0f} ms, slowest {1000 * max(taps):.0f} ms")


def measure_rest(screen, programs):
    tables = {
        name: [*OURS, "play", name, "--players", "human,human,human,human", "--seed", "1"] for name in GAMES
    }
    hour = time.localtime().tm_hour
    Path(os.environ["KITCHEN_TABLE_HOME"], "kiosk.yaml").write_text(
        f"hours: {(hour + 2) % 24}-{(hour + 3) % 24}"
    )
    for name, command in (programs | tables | {"closed kiosk": [*OURS, "--kiosk"]}).items():
        with running(screen, command) as (pid, _seconds):
            if name in tables:
                subprocess.run(["xdotool", "mousemove", "960", "5"], check=True)
                for _ in range(60):
                    subprocess.run(["xdotool", "key", "Return", "sleep", "0.5"], check=True)
                time.sleep(4)
            print("at rest, {}: {:.2f}% of a core, {:.0f} MB ({:.0f} MB)".format(name, *at_rest(pid)))


def measure_frames(screen, programs):
    for name in GAMES:
        floor = json_from([*FLOOR, "frames"])
        ours = json_from([sys.executable, "-m", "tests.benchmarks.frames", name, "hard", "60"])
        frames = ours.pop("frames")
        print(
            f"{name}: floor's frame median {1000 * median(floor):.2f} ms, 99th percentile {p99(floor):.2f} ms"
        )
        print("  " + ", ".join(f"{what} {seconds:.3f} s" for what, seconds in ours.items()))
        frames["all"] = [spent for times in frames.values() for spent in times]
        for kind, times in sorted(frames.items()):
            if len(times) >= LEAST_FRAMES:
                print(f"  {kind}: {len(times)} × {1000 * median(times):.2f} ms, p99 {p99(times):.2f} ms")


def measure_editor(screen, programs):
    for name in GAMES:
        floor = p99(json_from([*FLOOR, "frames"]))
        print(f"{name} in the editor: floor's 99th percentile {floor:.2f} ms")
        for kind, frames in sorted(
            json_from([sys.executable, "-m", "tests.benchmarks.drawing", name]).items()
        ):
            times, processor = zip(*frames, strict=True)
            print(
                f"  {kind}: {len(times)} × {1000 * median(times):.2f} ms, p99 {p99(times):.2f} ms "
                f"({p99(times) / floor:.1f} × floor; processor {p99(processor):.2f} ms), "
                f"slowest {1000 * max(times):.0f} ms"
            )


PARTS = {"start": measure_start, "rest": measure_rest, "frames": measure_frames, "editor": measure_editor}


def main(parts):
    with tempfile.TemporaryDirectory() as name, SpeechDispatcher(name) as speech:
        os.environ.update(speech.environment)
        folder = Path(name)
        (folder / "gcompris").mkdir()
        (folder / "gcompris" / "gcompris-qt.conf").write_text(GCOMPRIS_SETTINGS)
        for unusual in ("SDL_VIDEODRIVER", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(unusual, None)
        os.environ.update(dict.fromkeys(("KITCHEN_TABLE_HOME", "HOME", "XDG_CONFIG_HOME"), name))
        os.environ.update(
            SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
        )
        programs = {"floor": FLOOR, "menu": OURS} | ({"GCompris": [GCOMPRIS]} if GCOMPRIS else {})
        screen = Screen(folder)
        try:
            for part in parts:
                PARTS[part](screen, programs)
        finally:
            screen.server.terminate()
            screen.server.wait()


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
