"""Handing a file to another program. Stand-ins play the parts of Windows."""

import ctypes
import multiprocessing.context
import os
import threading
from queue import SimpleQueue
from types import SimpleNamespace

from game.scenes.shared.notice import Notice
from game.ui.platform import file_manager
from tests.waiting import until


def test_on_windows_a_slow_viewer_is_not_waited_for_and_gets_none_of_our_libraries(tmp_path, monkeypatch):
    calls, answered = SimpleQueue(), threading.Event()
    windows = SimpleNamespace(
        ole32=SimpleNamespace(CoInitializeEx=lambda reserved, kind: 0),
        kernel32=SimpleNamespace(SetDllDirectoryW=lambda folder: calls.put(("libraries", folder))),
    )

    def start_file(path):
        calls.put(("open", path))
        answered.wait(60)

    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(os, "startfile", start_file, raising=False)
    monkeypatch.setattr(file_manager, "sys", SimpleNamespace(platform="win32", frozen=True, _MEIPASS="ours"))
    file_manager.Opening(tmp_path)
    assert [calls.get(timeout=60), calls.get(timeout=60)] == [("libraries", None), ("open", tmp_path)]
    assert calls.empty()
    answered.set()
    assert calls.get(timeout=60) == ("libraries", "ours")


def test_frames_go_on_while_a_scanner_holds_up_the_start_of_printing(launch, monkeypatch):
    scanned = threading.Event()

    def refuse(process):
        scanned.wait(60)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(multiprocessing.context.SpawnProcess, "start", refuse)
    driver = launch()
    for key in ("vlacek", "board", "print", "print"):
        driver.press(key)
    assert driver.page.is_printing
    scanned.set()
    until(lambda: driver.frame() or isinstance(driver.page, Notice))
    assert "Access is denied" in driver.page.message
