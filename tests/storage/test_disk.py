"""Replacing a file, and quitting while that fails."""

import errno
import os
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.scenes.menu.page import Menu
from game.scenes.menu.quit_warning import UnsavedWarning
from game.storage import disk
from tests.driver import Finger, Keyboard, Pad
from tests.storage.test_faults import half_played, play, resume, saved_positions, shelve


def test_a_file_that_reads_back_wrong_does_not_replace_the_old_one(tmp_path, monkeypatch):
    disk.write_whole(path := tmp_path / "file", b"old")
    monkeypatch.setattr(disk, "_flush_to_drive", lambda descriptor: os.ftruncate(descriptor, 1))
    with pytest.raises(OSError, match="file"):
        disk.write_whole(path, b"new")
    assert [it.read_bytes() for it in tmp_path.iterdir()] == [b"old"]


def hold_open(monkeypatch, seconds):
    """As on Windows, no file can be replaced until the writer has paused for that long."""
    pauses, replace = [], os.replace

    def refusing(new, old):
        if sum(pauses) < seconds:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(new, old)

    monkeypatch.setattr(disk, "time", SimpleNamespace(sleep=pauses.append))
    monkeypatch.setattr(os, "replace", refusing)


def test_a_scanner_that_holds_a_file_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    hold_open(monkeypatch, 1)
    disk.write_whole(path := tmp_path / "file", b"new")
    assert path.read_bytes() == b"new"


def test_a_file_that_stays_held_is_reported_and_kept(tmp_path, monkeypatch):
    disk.write_whole(path := tmp_path / "file", b"old")
    hold_open(monkeypatch, 2)
    with pytest.raises(PermissionError):
        disk.write_whole(path, b"new")
    assert [it.read_bytes() for it in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    (target := tmp_path / "target").touch(0o600)
    (link := tmp_path / "link").symlink_to(target)
    disk.write_whole(link, b"new")
    assert (link.is_symlink(), target.read_bytes(), target.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.skipif(sys.platform == "win32", reason="flushes a folder")
def test_on_macos_the_drive_is_told_to_empty_its_cache(tmp_path, monkeypatch):
    path, calls = tmp_path / "file", []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda file, call: calls.append((call, path.exists())))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    disk.write_whole(path, b"new")
    assert calls == [(51, False), (51, True)]


def full_disk(file):
    raise OSError(errno.ENOSPC, "No space left on device")


def close_window(driver):
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)
    driver.frame()


def press_quit(driver):
    for key in ("pause", "menu", "quit"):
        driver.press(key)


@pytest.mark.parametrize("device", [Finger, Keyboard, Pad])
@pytest.mark.parametrize("leave", [close_window, press_quit])
def test_quitting_on_a_full_disk_asks_first(launch, home, monkeypatch, device, leave):
    shelve(home, half_played())
    driver = launch(device)
    resume(driver)
    monkeypatch.setattr(disk, "_flush_to_drive", full_disk)
    play(driver, 3)
    leave(driver)
    assert (driver.app.running, type(driver.page)) == (True, UnsavedWarning)
    driver.press("stay")
    assert driver.app.running
    assert not isinstance(driver.page, UnsavedWarning)
    close_window(driver)
    driver.press("quit_anyway")
    assert not driver.app.running


def test_once_there_is_room_again_quitting_saves_without_a_question(launch, home, monkeypatch):
    shelve(home, half_played())
    driver = launch()
    session = resume(driver)
    with monkeypatch.context() as patches:
        patches.setattr(disk, "_flush_to_drive", full_disk)
        play(driver, 3)
    press_quit(driver)
    assert (driver.app.running, type(driver.page)) == (False, Menu)
    assert saved_positions(home) == {session.match.position}
