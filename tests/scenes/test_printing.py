"""Printing from the window. A script stands in for the system's viewer."""

import sys
from types import SimpleNamespace

import pygame
import pytest

from game.printing.paper import system_paper
from game.scenes.printing.page import PrintPage
from game.scenes.shared.notice import Notice
from game.storage.kiosk import Kiosk
from game.system.folders import printouts_folder
from tests.driver import Finger
from tests.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="stands in for xdg-open")


@pytest.fixture(autouse=True)
def viewer(tmp_path, monkeypatch):
    (script := tmp_path / "xdg-open").write_text(f'#!/bin/sh\nprintf %s "$1" > "{tmp_path}/shown"\n')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return script


def patiently(driver, condition):
    until(lambda: condition() or driver.frame())


def to_the_page(driver):
    for key in ("vlacek", "board", "print"):
        driver.press(key)
    return driver.page


def printed(driver, page):
    driver.press("print")
    assert page.is_printing
    patiently(driver, lambda: not page.is_printing)
    return page.saved


def test_the_set_is_saved_and_opened_and_replaces_no_file(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    printouts_folder().mkdir(parents=True)
    (precious := printouts_folder() / "Můj vláček - Classic.pdf").write_bytes(b"precious")
    driver = launch(Finger)
    page, shown = to_the_page(driver), tmp_path / "shown"
    path = printed(driver, page)
    assert path == printouts_folder() / "Můj vláček - Classic (2).pdf"
    assert b"/MediaBox [0 0 612" in path.read_bytes()
    patiently(driver, lambda: shown.exists() and shown.read_text() == str(path))
    assert printed(driver, page) == path
    assert precious.read_bytes() == b"precious"
    assert driver.page is page


@pytest.mark.parametrize("trouble", ["missing", "failing"])
def test_without_a_viewer_it_says_where_the_picture_is(launch, viewer, trouble):
    if trouble == "missing":
        viewer.unlink()
    else:
        viewer.write_text("#!/bin/sh\nexit 3\n")
    driver = launch()
    page = to_the_page(driver)
    driver.press("colour_in")
    driver.press(("paper", None))
    path = printed(driver, page)
    patiently(driver, lambda: isinstance(driver.page, Notice))
    assert "no program" in driver.page.message
    assert driver.page.picture == "common/saved"
    assert "Můj vláček - Classic - To colour in.png" in driver.page.message
    assert min(pygame.transform.average_color(pygame.image.load(path))[:3]) > 210


def test_a_folder_that_cannot_be_made_is_reported(launch):
    driver = launch()
    printouts_folder().parent.mkdir(parents=True, exist_ok=True)
    printouts_folder().write_text("in the way")
    assert printed(driver, to_the_page(driver)) is None
    assert "cannot be written" in driver.page.message


def test_a_dropped_board_that_is_too_large_is_refused(launch, tmp_path):
    (path := tmp_path / "long.yaml").write_text(
        "format: 1\ngame: vlacek\nname: Long\nline: [right 90, down 90]\n"
    )
    driver = launch()
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame()
    driver.press("print")
    assert isinstance(driver.page, PrintPage)
    assert printed(driver, driver.page) is None
    assert "the limit is 16" in driver.page.message


def test_a_kiosk_does_not_print(launch):
    driver = launch(kiosk=Kiosk())
    driver.open_set_up("vlacek")
    driver.press("board")
    assert "print" not in driver.offered()


@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "en_GB.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "cs_CZ.UTF-8"}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({}, "a4"),
    ],
)
def test_the_paper_follows_the_region(monkeypatch, settings, paper):
    monkeypatch.setattr("game.printing.paper.sys", SimpleNamespace(platform="linux"))
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert system_paper() == paper


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("en_US", "letter"),
        ("en_CZ", "a4"),
        ("en_US@rg=czzzzz", "a4"),
        ("cs_CZ@calendar=iso8601;rg=uszzzz", "letter"),
        ("zh-Hans_US", "letter"),
    ],
)
def test_a_macs_paper_follows_its_region_and_not_its_language(monkeypatch, locale, paper):
    monkeypatch.setattr("game.printing.paper.sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr("game.printing.paper._mac_locale", lambda: locale)
    for name, setting in {"LC_ALL": "", "LC_PAPER": "", "LANG": "en_US.UTF-8"}.items():
        monkeypatch.setenv(name, setting)
    assert system_paper() == paper
