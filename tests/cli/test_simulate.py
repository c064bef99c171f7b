"""`kitchen-table simulate`, through the installed command."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from game.games.catalogue import GAMES
from tests.tables import COMMAND, run
from tests.waiting import HUNG_SECONDS

EASY = ("--players", "easy,easy")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses a terminal, signals and /proc")


def simulate(*arguments):
    ended = run("simulate", *arguments, "--json")
    assert (ended.returncode, ended.stderr) == (0, "")
    return json.loads(ended.stdout)


@pytest.mark.parametrize("name", GAMES)
def test_the_report_depends_on_the_seed_and_not_on_the_jobs(name):
    call = (name, "--players", "easy,easy,easy", "--games", 7, "--seed", 5)
    report = simulate(*call, "--jobs", 1)
    assert report == simulate(*call, "--jobs", 3)
    assert (report["games"], report["unfinished"], report["interrupted"]) == (7, 0, False)
    assert report["turns"] == pytest.approx(7 * report["length"]["mean"])
    assert sum(report["win_share"]) == pytest.approx(1) == sum(report["seat_share"])
    for share, (low, high) in zip(report["win_share"], report["win_interval"], strict=True):
        assert 0 <= low <= share <= high <= 1


def test_without_a_seed_it_reports_a_fresh_one_that_repeats_the_run():
    first, second = (simulate("vlacek", *EASY, "--games", 5) for _ in "12")
    assert first["seed"] != second["seed"]
    assert simulate("vlacek", *EASY, "--games", 5, "--seed", first["seed"]) == first


def test_shares_follow_the_players_and_not_the_seats():
    call = ("popeye", "--games", 16, "--seed", 1, "--players")
    assert simulate(*call, "normal,easy")["win_share"][0] > 0.6
    assert simulate(*call, "easy,normal")["win_share"][1] > 0.6


def test_a_seat_that_is_better_favours_no_player(tmp_path):
    board = tmp_path / "unfair.yaml"
    board.write_text(
        "format: 1\ngame: mensch\nname: Unfair\ntrack: [right 60, down 2, left 60, up 2]\n"
        "starts: [10, 40, 20, 70]\nzones: {12: up 4}\n"
    )
    report = simulate("mensch", *EASY, "--board", board, "--games", 40, "--seed", 1)
    assert report["seat_share"][0] > 0.9
    assert report["win_share"] == pytest.approx([0.5, 0.5], abs=0.1)


def test_shared_wins_are_split_and_the_text_says_what_the_json_says():
    call = ("mensch", *EASY, "--games", 60, "--seed", 2, "--rule", "last_piece_waits=false")
    report, text = simulate(*call), run("simulate", *call).stdout
    assert report["shared_wins"] > 0
    assert sum(report["win_share"]) == pytest.approx(1)
    assert text.startswith("60 games of mensch with seed 2\nBoard: Classic (last_piece_waits=false)\n")
    assert re.search(rf"player 2, easy +{report['win_share'][1]:.1%}", text)
    assert re.search(rf"the starter +{report['starter_share']:.1%}", text)
    assert f"Shared wins: {report['shared_wins']}\n" in text


def test_it_needs_no_pygame():
    imports = run("simulate", "mensch", "--games", 1, PYTHONPROFILEIMPORTTIME="1").stderr
    assert imports.count(" game.computer.simulation\n") == 2  # The command and its one worker.
    assert "pygame" not in imports


@pytest.mark.parametrize(
    ("call", "cause"), [("--players human,easy", "only computers"), ("--games 0", "from 1 up")]
)
def test_a_wrong_call_names_its_cause(call, cause):
    ended = run("simulate", "mensch", *call.split())
    assert ended.returncode == 2
    assert cause in ended.stderr


@contextmanager
def under_way():
    """An endless run on a terminal, once its bar shows a game, and a way to read the terminal to its end."""
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    call = [COMMAND, "simulate", "vlacek", *EASY, "--games", "999999999", "--jobs", "2", "--json"]
    seen = bytearray()

    def everything_shown():
        with suppress(OSError):  # It comes when the last process has left the terminal.
            while chunk := os.read(screen, 4096):
                seen.extend(chunk)
        return seen.decode()

    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True) as process:
        os.close(terminal)
        try:
            while not re.search(rb"[1-9][0-9]*/999999999", seen):
                seen.extend(os.read(screen, 4096))
            yield process, everything_shown
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            os.close(screen)


@on_linux
def test_ctrl_c_reports_what_is_done():
    with under_way() as (process, everything_shown):
        os.killpg(process.pid, signal.SIGINT)
        report = json.loads(process.communicate(timeout=HUNG_SECONDS)[0])
        assert not re.search("Traceback|Warning|Interrupt", everything_shown())
    assert process.returncode == 130
    assert report["interrupted"]
    assert report["games"] > 0
    assert sum(report["win_share"]) == pytest.approx(1)


@on_linux
def test_a_worker_that_dies_ends_the_run_with_an_error():
    with under_way() as (process, everything_shown):
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        workers = [it for it in children if "spawn_main" in Path(f"/proc/{it}/cmdline").read_text()]
        os.kill(int(workers[0]), signal.SIGKILL)
        assert process.wait(timeout=HUNG_SECONDS) == 1
        assert "a process ended early" in everything_shown()


@on_linux
def test_workers_leave_quietly_when_the_command_is_killed():
    with under_way() as (process, everything_shown):
        process.kill()
        assert not re.search("Traceback|Warning", everything_shown())
