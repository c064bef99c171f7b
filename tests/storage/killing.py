"""Kills the real program at random moments, and checks each time how far behind its save is.

For a long run:  python -m tests.storage.killing 200
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from game.games.catalogue import GAMES
from game.storage.save_file import decode

ROOT = Path(__file__).parents[2]


def victim(name):
    """Resume from the menu if a game is on offer there, or else play. Report each action as it is taken."""
    from game import cli
    from game.play.turn_controller import TurnController
    from game.scenes.menu.page import Menu

    save, update = TurnController.save, Menu.update

    def report_and_save(turns):
        os.write(1, b"%d\n" % len(turns.session.match.steps))
        save(turns)

    def resume(menu, seconds):
        update(menu, seconds)
        menu.activate(next(control for control in menu.controls if isinstance(control.key, Path)))

    TurnController.save, Menu.update = report_and_save, resume
    window = ["--speed", "instant", "--size", "480x320"]
    cli.main(window if name == "resume" else ["play", name, "--players", "easy,easy,easy,easy", *window])


def kill_often(home, times, seed=0):
    """How often the save was so many actions behind."""
    chance, behind, saved, started = random.Random(seed), Counter(), None, 0
    environment = os.environ | {"KITCHEN_TABLE_HOME": str(home), "SDL_VIDEODRIVER": "dummy"}
    environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    for _ in range(times):
        started += saved is None
        name = "resume" if saved else chance.choice(list(GAMES))
        command = [sys.executable, "-m", "tests.storage.killing", name]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, cwd=ROOT) as program:
            reports = [program.stdout.readline()]
            assert int(reports[0]) == (saved or 0) + 1, "it did not go on from the saved action"
            if not saved:
                reports.append(program.stdout.readline())  # Now the first action must be on the disk.
            time.sleep(chance.uniform(0, 0.15))
            program.kill()
            taken = int((reports + program.stdout.read().split())[-1])
        files = [path for path in (home / "games").iterdir() if not path.name.startswith(".")]
        assert len(files) == started
        save = decode(max(files, key=lambda path: path.stat().st_mtime_ns).read_bytes())
        assert not save.damaged
        behind[taken - len(save.open().match.steps)] += 1
        saved = None if save.is_over else len(save.open().match.steps)
    return behind


if __name__ == "__main__":
    if sys.argv[1].isdigit():
        with tempfile.TemporaryDirectory() as folder:
            print("actions behind: times", dict(kill_often(Path(folder), int(sys.argv[1]))))
    else:
        victim(sys.argv[1])
