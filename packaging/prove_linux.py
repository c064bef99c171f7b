#!/usr/bin/env python3
"""Uses the Linux archive as a family would. Needs xdotool, and an X display that nothing else is using."""

import json
import os
import pwd
import subprocess
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from project import NAME, TITLE, run
from smoke import GAMES, PATIENCE, QUICKLY, Account, Program, expect, expect_no_errors, finish, try_everything

Process = subprocess.Popen[str]


def unpack(archive: Path, scratch: Path) -> Program:
    """Read-only, under an awkward name, for a user with no Python, no locale and an empty home."""
    place, home = scratch / "Naše hry für Kinder", scratch / "Jiří Müller"
    place.mkdir()
    home.mkdir()
    run("tar", "--extract", "--file", archive, "--directory", place)
    run("chmod", "-R", "a+rX,a-w", place)
    scratch.chmod(0o755)
    account = Account()
    if os.geteuid() == 0:  # Nothing is read-only for root.
        nobody = pwd.getpwnam("nobody")
        os.chown(home, nobody.pw_uid, nobody.pw_gid)
        account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    passed_on = ("DISPLAY", "XAUTHORITY", "SDL_AUDIODRIVER", "SDL_FRAMEBUFFER_ACCELERATION")
    environment = {name: os.environ[name] for name in passed_on if name in os.environ}
    environment["SPEECHD_CMD"] = "/bin/false"  # No speech service starts, which would outlive the check.
    return Program([place / NAME / NAME], home, environment | {"HOME": str(home), "PATH": str(home)}, account)


def xdotool(*arguments: str) -> str:
    """Its output, which is empty if there is no such window."""
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True, check=False).stdout


def repeat(action: Callable[[], object], *, until: Callable[[], object], goal: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not until():
        expect(time.monotonic() < deadline, f"waited in vain for {goal}")
        action()
        time.sleep(0.03)


@contextmanager
def window_of(process: Process) -> Iterator[Process]:
    """Gives its window the keyboard, as a window manager would."""

    def has_focus() -> bool:
        if process.poll() is not None:
            expect(False, f"it ended without a window: {process.communicate()}")
        return xdotool("getwindowfocus", "-f", "getwindowname").strip() == TITLE

    def focus() -> None:
        # xdotool's own search by name does not find SDL's message box.
        for window in xdotool("search", "--onlyvisible", "--class", "").split():
            if xdotool("getwindowname", window).strip() == TITLE:
                xdotool("windowfocus", window)

    try:
        repeat(focus, until=has_focus, goal="a window")
        yield process
    finally:
        process.kill()
        process.wait()


def press_enter(*, until: Callable[[], object], goal: str) -> None:
    repeat(lambda: xdotool("key", "Return"), until=until, goal=goal)


def play_by_keyboard(program: Program, game: str) -> None:
    arguments = ("play", game, "--players", "human,easy", "--seed", "5", "--quit-when-over", *QUICKLY)
    with window_of(program.start(*arguments)) as process:
        press_enter(until=lambda: process.poll() is not None, goal=f"the end of {game}")
        result = json.loads(finish(process))
    expect(result["winners"], f"nobody won {game}")
    print(f"played {game} by keyboard: {result}", flush=True)


def leave_and_resume(program: Program, games: Path) -> None:
    finished = set(games.iterdir())

    def save() -> Path | None:
        return min(set(games.glob("mensch-*")) - finished, default=None)

    def standing() -> dict[str, int]:
        return json.loads(program.run("replay", str(save()), "--json"))

    with window_of(program.start("play", "mensch", "--players", "human,human", *QUICKLY)) as process:
        press_enter(until=lambda: save() and standing()["turns"] >= 3, goal="a saved game")
        process.terminate()
        finish(process)
    first, left = save(), standing()

    with window_of(program.start(*QUICKLY)) as process:
        # The first Tab shows the focus on Mensch's box, and the second reaches its unfinished game.
        xdotool("key", "--delay", "200", "Tab", "Tab", "Return")
        # Only resuming makes the old file go: a game gets a new name then.
        press_enter(until=lambda: not first.exists(), goal="the game to be resumed")
        press_enter(until=lambda: standing()["turns"] > left["turns"], goal="the game to go on")
        process.terminate()
        finish(process)
    print(f"left mensch at {left} and resumed it to {standing()}", flush=True)


def fail_in_a_message_box(program: Program) -> None:
    broken = program.folder / "broken.yaml"
    broken.write_text("game: [", "utf-8")
    broken.chmod(0o644)
    arguments = ("play", "mensch", "--board", broken)
    finish(program.start(*arguments), status=1)  # A script is not kept waiting.
    with window_of(program.start(*arguments, KITCHEN_TABLE_LAUNCHER="1")) as process:
        press_enter(until=lambda: process.poll() is not None, goal="the message box to close")
        finish(process, status=1)
    print("a broken file was reported in a message box", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    with tempfile.TemporaryDirectory() as scratch:
        program = unpack(archive, Path(scratch))
        data = program.folder / ".local" / "share" / NAME
        try_everything(program, data)
        for game in GAMES:
            play_by_keyboard(program, game)
        leave_and_resume(program, data / "games")
        fail_in_a_message_box(program)
        expect_no_errors(data)
    print("The archive works.")


if __name__ == "__main__":
    main()
