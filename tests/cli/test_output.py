"""Output with no console, with a reader who has gone, and in a message box."""

import os
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.cli.arguments import parse
from game.cli.output import last_words_shown, report
from tests.tables import COMMAND, run


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes that were shown, each as its text and its kind."""
    shown = []
    monkeypatch.delenv("KITCHEN_TABLE_LAUNCHER", raising=False)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, *box: shown.append(box))
    return shown


def lose_console(monkeypatch):
    """As in a windowed .exe. No fixture can do this: pytest sets the streams after those have run."""
    for name in ("stdout", "stderr", "__stdout__", "__stderr__"):
        monkeypatch.setattr(sys, name, None)


def test_a_script_gets_the_error_on_stderr_and_is_not_kept_waiting(boxes, capsys):
    assert main(["replay", "missing.jsonl"]) == 1
    assert "missing.jsonl" in capsys.readouterr().err
    assert boxes == []


def test_after_a_launcher_the_error_is_also_in_a_box(boxes, capsys, monkeypatch):
    monkeypatch.setenv("KITCHEN_TABLE_LAUNCHER", "1")
    assert main(["replay", "missing.jsonl"]) == 1
    assert boxes == [(capsys.readouterr().err.strip(), "error")]


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 needs it")
def test_a_box_gets_a_utf8_locale_and_the_users_comes_back(monkeypatch):
    locales = []
    monkeypatch.setattr(pygame.display, "message_box", lambda *box: locales.append(os.environ["LC_ALL"]))
    monkeypatch.setenv("KITCHEN_TABLE_LAUNCHER", "1")
    monkeypatch.setenv("LC_ALL", "cs_CZ")
    report("Můj vláček")
    assert (locales, os.environ["LC_ALL"]) == (["C.UTF-8"], "cs_CZ")


def test_without_a_console_the_error_is_in_a_box(boxes, monkeypatch):
    with monkeypatch.context() as patch:
        lose_console(patch)
        assert main(["replay", "missing.jsonl"]) == 1
    [(text, _kind)] = boxes
    assert "missing.jsonl" in text


def test_without_a_console_a_command_with_output_still_works(boxes, monkeypatch):
    with monkeypatch.context() as patch:
        lose_console(patch)
        assert main(["simulate", "mensch", "--players", "easy,easy", "--games", "1", "--jobs", "1"]) == 0
    assert boxes == []


@pytest.mark.parametrize(
    ("call", "status", "words", "kind"),
    [("play chess", 2, "chess", "error"), ("--version", 0, "kitchen-table", "info")],
)
def test_what_argparse_says_is_shown(boxes, call, status, words, kind):
    with pytest.raises(SystemExit) as ending, last_words_shown():
        parse(call.split())
    [box] = boxes
    assert (ending.value.code, box[1]) == (status, kind)
    assert words in box[0]


def test_a_box_fits_the_screen_whatever_the_error(boxes, monkeypatch):
    monkeypatch.setenv("KITCHEN_TABLE_LAUNCHER", "1")
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(sys, "stdout", None)
    report("line 1: \udcff\0" + "x" * 500 + "\nanother mistake" * 100)
    lines = boxes[0][0].encode().split(b"\n")
    assert lines[0].startswith(b"line 1: \\udcffx")
    assert len(lines) <= 24
    assert max(map(len, lines)) <= (90 if sys.platform == "linux" else 400)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_box_without_a_display_leaves_the_one_line():
    nowhere = dict.fromkeys(("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"))
    ended = run(KITCHEN_TABLE_LAUNCHER="1", **nowhere)
    assert ended.returncode == 1
    assert ended.stderr == "kitchen-table: there is no display to open a window on\n"


@pytest.mark.parametrize(
    ("call", "status"),
    [("--help", 0), ("simulate mensch --players easy,easy --games 1 --jobs 1", 0), ("replay missing", 1)],
)
def test_a_closed_pipe_changes_nothing(call, status, home):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run([COMMAND, *call.split()], stdout=writer, stderr=writer, timeout=300, check=False)
    os.close(writer)
    assert ended.returncode == status
    assert not (home / "errors.log").exists()


def test_a_console_that_lacks_a_letter_shows_a_stand_in():
    ended = run("replay", "vláček", PYTHONIOENCODING="ascii")
    # On Windows a pipe always gets UTF-8, and a console has every letter.
    assert ended.stderr.startswith("vláček: " if sys.platform == "win32" else "vl\\xe1\\u010dek: ")
