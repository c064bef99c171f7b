"""The installed command."""

import json
import subprocess
import sys

import pytest

from game.games.catalogue import GAMES
from game.version import __version__
from tests.tables import run

QUICKLY = ("--speed", "instant", "--size", "480x320", "--quit-when-over")


def test_version_and_help():
    assert run("--version").stdout == f"kitchen-table {__version__}\n"
    assert "--quit-when-over" in run("play", "--help").stdout
    module = subprocess.run(
        [sys.executable, "-m", "game", "--help"], capture_output=True, text=True, check=True
    )
    assert module.stdout.startswith("usage: kitchen-table")


@pytest.mark.parametrize("name", GAMES)
def test_play_prints_its_result_and_leaves_one_file_that_replay_agrees_with(name, home):
    played = run("play", name, "--players", "easy,easy", "--seed", 3, *QUICKLY)
    assert (played.returncode, played.stderr) == (0, "")
    result = json.loads(played.stdout)
    assert set(result["winners"]) <= {0, 2}
    assert result["turns"] > 5
    [saved] = (home / "games").iterdir()
    assert json.loads(run("replay", saved, "--json", SDL_VIDEODRIVER="none").stdout) == result


def test_a_seed_gives_the_same_game():
    first, second = (run("play", "mensch", "--players", "easy,easy", "--seed", 8, *QUICKLY) for _ in "12")
    assert first.stdout == second.stdout != ""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so_in_one_line():
    ended = run(SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert ended.stderr == "kitchen-table: there is no display to open a window on\n"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("play chess", "chess"),
        ("play mensch --players human", "two to four"),
        ("play mensch --players human,clever", "clever"),
        ("play mensch --rule caddy_driver=true", "no house rule"),
        ("play mensch --rule last_piece_waits", "NAME=true"),
        ("play mensch --seed x", "whole number"),
        ("--size 9x9", "1280x800"),
    ],
)
def test_a_wrong_call_ends_with_status_2(call, cause):
    ended = run(*call.split())
    assert ended.returncode == 2
    assert cause in ended.stderr.splitlines()[-1]


def test_a_bad_board_is_named_with_its_line(tmp_path):
    board = tmp_path / "mine.yaml"
    board.write_text("format: 1\ngame: vlacek\nname: Mine\nline:\n  - rigth 12\n")
    ended = run("play", "vlacek", "--board", board)
    assert ended.returncode == 1
    assert ended.stderr == f"{board}:5: “rigth” is not known here. Did you mean “right”?\n"
