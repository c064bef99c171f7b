"""Pasting where another program has to hand the text over. A script plays the process that asks it."""

import subprocess
import sys

import pygame
import pytest

from game.scenes.shared.name_entry import NamePage
from game.ui.platform import clipboard
from tests.driver import Keyboard
from tests.waiting import until

SLOW_READER = """
import os, sys, time
while not os.path.exists(sys.argv[1]):
    time.sleep(0.01)
sys.stdout.buffer.write("\\u017dofie\\r\\n".encode())
"""


@pytest.mark.parametrize(("answers", "patience", "name"), [(True, 60, "Žofie 2"), (False, 0.1, "2")])
def test_frames_go_on_while_the_clipboard_is_slow_and_what_is_typed_keeps_its_place(
    launch, tmp_path, monkeypatch, answers, patience, name
):
    driver = launch(Keyboard)
    for key in ("mensch", "new_person", "name"):
        driver.press(key)
    command = [sys.executable, "-c", SLOW_READER, tmp_path / "answer"]
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")
    monkeypatch.setattr(
        clipboard, "_start_reader", lambda _: subprocess.Popen(command, stdout=subprocess.PIPE)
    )
    monkeypatch.setattr(clipboard, "_PATIENCE_SECONDS", patience)
    driver.strike(pygame.K_INSERT, mod=pygame.KMOD_LSHIFT)
    driver.type(" 2")
    driver.strike(pygame.K_RETURN)
    if answers:
        driver.wait(1)
        assert isinstance(driver.page, NamePage)
        (tmp_path / "answer").touch()
    until(lambda: driver.frame() or not isinstance(driver.page, NamePage))
    assert driver.page.person.name == name


def test_on_windows_a_thread_asks_sdl(window, monkeypatch):
    pygame.scrap.put_text("Žofie")
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(clipboard, "_PATIENCE_SECONDS", 60)
    paste = clipboard.Paste()
    assert until(lambda: paste.text) == "Žofie"
