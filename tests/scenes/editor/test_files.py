"""What the editor stores, and what it leaves alone."""

import errno
import os
import shutil
import sqlite3
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.board_files.read_write import classic_board, read_board
from game.games.catalogue import GAMES
from game.storage.kiosk import Kiosk
from game.system.resources import shipped
from tests.driver import Finger, Keyboard, Pad
from tests.fonts import needs_font_for
from tests.paths import SAMPLES
from tests.scenes.editor.hands import (
    bring_back,
    cards,
    delete,
    drag,
    open_chooser,
    open_editor,
    resume,
    stamp,
    through,
)

FOLDER = SAMPLES / "drafts-1"


def files(home):
    return sorted(it.name for it in (home / "boards").glob("*"))


def test_an_unfinished_board_is_on_the_disk_after_each_stroke(launch, home, tmp_path, monkeypatch):
    driver = launch(Finger)
    open_editor(driver, "mensch")
    drag(driver, (-3, 3), (-3, -3), (3, -3))
    driver.app.writer.wait()
    after_a_kill = shutil.copytree(home, tmp_path / "after a kill")
    monkeypatch.setenv("KITCHEN_TABLE_HOME", str(after_a_kill))
    driver = launch(Finger)
    open_chooser(driver, "mensch")
    assert resume(driver).draft.track == through((-3, 3), (-3, -3), (3, -3))
    drag(driver, (3, -3), (3, 3), (-3, 3))
    drag(driver, (3, 3))
    drag(driver, (2, 3))
    driver.press("back")
    assert (files(after_a_kill), cards(driver)) == (["my-mensch-1.yaml"], [])


def test_a_board_is_named_copied_changed_again_and_deleted(launch, home, monkeypatch):
    monkeypatch.setattr("game.scenes.boards.chooser._READING_SECONDS", 0)  # As on a very slow computer.
    driver, first, second = launch(), home / "boards/my-vlacek-1.yaml", home / "boards/my-vlacek-2.yaml"
    open_editor(driver, "vlacek", "change")
    driver.press("name")
    for key in ["erase"] * 10 + ["o", "m", "a", "done", "more", "copy"]:
        driver.press(key)
    stamp(driver, "brake", (7, -2))
    driver.press("back")
    assert (read_board(first, GAMES)[1].name, read_board(first, GAMES)[1].brakes) == ("Oma", (13, 32))
    driver.press("make")
    driver.press("change")
    stamp(driver, "rubber", (9, 0))
    driver.press("back")
    assert read_board(second, GAMES)[1].brakes == (10, 32)
    for key in ("make", "change", "more", "delete"):
        driver.press(key)
    assert second.exists()
    driver.press("delete", hold=1.5)
    assert files(home) == [first.name]
    driver.press("ok")
    assert driver.page.board == classic_board(GAMES["vlacek"])


@pytest.mark.parametrize("device", [Finger, Keyboard, Pad])
def test_a_deleted_board_comes_back_on_another_day_with_its_steps(launch, home, device):
    driver, path = launch(), home / "boards/my-vlacek-1.yaml"
    open_editor(driver, "vlacek", "change")
    stamp(driver, "brake", (7, -2))
    content = path.read_bytes()
    delete(driver)
    assert files(home) == []
    driver = launch(device)
    open_chooser(driver, "vlacek")
    bring_back(driver)
    assert (path.read_bytes(), driver.page.selected.path) == (content, path)
    assert "deleted" not in driver.offered()
    for key in ("make", "change", "undo"):
        driver.press(key)
    assert read_board(path, GAMES)[1].brakes == (13, 32)


def test_a_deleted_board_comes_back_with_its_unfinished_change_and_over_no_other(launch, home):
    driver, path = launch(), home / "boards/my-popeye-1.yaml"
    open_editor(driver, "popeye", "change")
    drag(driver, (1, 1), (2, 2))
    finished = path.read_bytes()
    stamp(driver, "rubber", (2, 2))
    delete(driver)
    assert (files(home), cards(driver)) == ([], [])
    path.write_text("another")
    bring_back(driver)
    assert [it.read_bytes() for it in (path, path.with_stem("my-popeye-1-2"))] == [b"another", finished]
    assert resume(driver).flaws[0].cause == "Hole 1 is missing."


def test_a_drawn_board_whose_file_was_removed_can_be_brought_back(launch, home):
    driver, path = launch(), home / "boards/my-vlacek-1.yaml"
    board = open_editor(driver, "vlacek", "surprise").open_draft.board
    path.unlink()
    driver.press("back")
    bring_back(driver)
    assert read_board(path, GAMES)[1] == board


def test_a_renamed_file_keeps_its_steps(launch, home):
    driver = launch()
    open_editor(driver, "vlacek", "change")
    stamp(driver, "brake", (7, -2))
    driver.press("back")
    path = (home / "boards/my-vlacek-1.yaml").rename(home / "boards/Oma (conflicted copy).yaml")
    driver.wait(2)
    for key in (path, "make", "change", "undo"):
        driver.press(key)
    assert (files(home), read_board(path, GAMES)[1].brakes) == ([path.name], (13, 32))


def test_a_finished_board_stays_playable_while_its_change_is_unfinished(launch, home):
    driver, path = launch(), home / "boards" / "my-popeye-1.yaml"
    open_editor(driver, "popeye", "change")
    drag(driver, (1, 1), (2, 2))
    driver.app.writer.wait()
    finished = path.read_bytes()
    stamp(driver, "rubber", (2, 2))
    for key in ("back", "make", "change"):
        driver.press(key)
    assert path.read_bytes() == finished
    assert driver.page.open_draft.flaws[0].cause == "Hole 1 is missing."


def test_a_file_written_by_hand_is_never_changed_or_deleted(launch, home):
    (home / "boards").mkdir(parents=True)
    path = Path(shutil.copy(shipped("boards") / "vlacek-snail.yaml", home / "boards" / "my-vlacek-1.yaml"))
    content, driver = path.read_bytes(), launch()
    open_chooser(driver, "vlacek")
    for key in (path, "make", "change"):
        driver.press(key)
    stamp(driver, "rubber", driver.page.open_draft.draft.stamps[0].cell)
    driver.app.writer.wait()
    assert files(home) == ["my-vlacek-1.yaml", "my-vlacek-2.yaml"]
    driver.press("more")
    driver.press("delete", hold=1.5)
    assert (files(home), path.read_bytes()) == ([path.name], content)


def test_a_file_that_is_changed_by_hand_while_the_editor_is_open_is_kept(launch, home):
    driver, path = launch(), home / "boards" / "my-vlacek-1.yaml"
    open_editor(driver, "vlacek", "change")
    stamp(driver, "brake", (7, -2))
    driver.app.writer.wait()
    path.write_bytes(by_hand := path.read_bytes().replace(b"[7, 20]", b"[7]"))
    stamp(driver, "brake", (8, -2))
    driver.press("back")
    assert path.read_bytes() == by_hand
    assert read_board(path.with_name("my-vlacek-1-2.yaml"), GAMES)[1].brakes == (10, 11, 13, 32)


def test_a_copy_for_a_text_editor_leaves_a_draft_its_name(launch, home):
    shutil.copytree(FOLDER, home / "drafts")
    driver = launch()
    open_chooser(driver, "vlacek")
    driver.press("preview")
    driver.press("copy")
    assert [it.name for it in (home / "boards").iterdir()] == ["my-vlacek-2.yaml"]


def test_a_surprise_is_kept(launch, home):
    driver = launch()
    board = open_editor(driver, "popeye", "surprise").open_draft.board
    driver.press("back")
    assert read_board(home / "boards" / "my-popeye-1.yaml", GAMES)[1] == driver.page.selected.board == board


def test_looking_leaves_nothing(launch, home):
    driver = launch()
    open_editor(driver, "vlacek", "change")
    for key in ("back", "make", "empty", "back"):
        driver.press(key)
    assert (files(home), cards(driver)) == ([], [])


@pytest.fixture
def disk(monkeypatch):
    """While `is_full` is set, neither a file nor the database can be written."""
    disk, fsync, connect = SimpleNamespace(is_full=False), os.fsync, sqlite3.connect

    def flush(descriptor):
        if disk.is_full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        fsync(descriptor)

    def open_database(path, **options):
        connection = connect(path, **options)
        connection.execute(f"PRAGMA query_only = {disk.is_full and path != ':memory:'}")
        return connection

    monkeypatch.setattr("game.storage.disk._flush_to_drive", flush)
    monkeypatch.setattr("sqlite3.connect", open_database)
    return disk


def is_warned(driver):
    driver.frame()
    return "Not being saved" in [getattr(it, "text", "") for it in driver.page.widgets]


def test_what_is_drawn_on_a_full_disk_is_kept(launch, home, disk):
    driver, path = launch(), home / "boards/my-vlacek-1.yaml"
    open_editor(driver, "vlacek")
    drag(driver, (-4, 0), (4, 0))
    disk.is_full = True
    drag(driver, (4, 0), (4, 3))
    driver.press("back")
    assert is_warned(driver)
    assert len(read_board(path, GAMES)[1].line) == 9
    driver.press("make")
    driver.press("change")
    stamp(driver, "brake", (0, 0))
    drawn = driver.page.open_draft.draft
    disk.is_full = False
    assert driver.app.writer.flush(60)
    assert (files(home), len(read_board(path, GAMES)[1].line), read_board(path, GAMES)[1].brakes) == (
        [path.name],
        12,
        (4,),
    )
    driver = launch()
    open_chooser(driver, "vlacek")
    for key in (path, "make", "change"):
        driver.press(key)
    assert (driver.page.open_draft.draft, driver.page.open_draft.can_undo) == (drawn, True)


def test_a_board_is_not_deleted_while_it_could_not_be_brought_back(launch, home, disk):
    driver = launch()
    open_editor(driver, "vlacek", "surprise")
    disk.is_full = True
    delete(driver)
    assert (is_warned(driver), files(home)) == (True, ["my-vlacek-1.yaml"])
    disk.is_full = False
    assert driver.app.writer.flush(60)
    assert files(home) == []


def test_a_finished_board_gets_its_file_on_another_day_if_it_could_not_have_it(launch, home):
    home.mkdir()
    (home / "boards").write_text("not a folder")
    driver = launch()
    board = open_editor(driver, "vlacek", "surprise").open_draft.board
    driver.app.shut_down()
    (home / "boards").unlink()
    driver = launch()
    open_chooser(driver, "vlacek")
    assert (driver.page.files[-1].board, cards(driver)) == (board, [])


@pytest.mark.parametrize("end", [4, 0], ids=["finished", "unfinished"])
def test_two_copies_that_change_one_board_keep_both_versions_and_their_steps(launch, home, end):
    first = launch()
    open_editor(first, "vlacek")
    drag(first, (-4, 0), (end, 0))
    second = launch()
    open_chooser(second, "vlacek")
    for key in cards(second) or (home / "boards/my-vlacek-1.yaml", "make", "change"):
        second.press(key)
    drag(first, (end, 0), (end + 1, 0))
    stamp(second, "brake", (-2, 0))
    versions = {it.page.open_draft.draft for it in (first, second)}
    driver, found = launch(), set()
    open_chooser(driver, "vlacek")
    for keys in [(it,) for it in cards(driver)] or [
        (home / "boards" / it, "make", "change") for it in files(home)
    ]:
        while keys[0] not in driver.offered():
            driver.press("later")
        for key in keys:
            driver.press(key)
        found.add(driver.page.open_draft.draft)
        assert driver.page.open_draft.can_undo
        driver.press("back")
    assert (len(versions), found) == (2, versions)


def test_a_disk_that_refuses_is_shown_and_the_board_can_still_be_played(launch, home):
    home.mkdir(exist_ok=True)
    (home / "boards").write_text("not a folder")
    driver = launch()
    editor = open_editor(driver, "vlacek")
    drag(driver, (-4, 0), (4, 0))
    driver.app.writer.wait()
    driver.frame()
    assert "Not being saved" in [getattr(it, "text", "") for it in editor.widgets]
    driver.press("play")
    assert len(driver.page.board.line) == 9


def test_a_kiosk_shows_no_drafts(launch, home):
    shutil.copytree(FOLDER, home / "drafts")
    driver = launch(Finger, kiosk=Kiosk())
    open_chooser(driver, "vlacek")
    assert not [key for key in driver.offered() if key == "make" or isinstance(key, tuple)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a symbolic link")
def test_a_folder_that_cannot_be_entered_is_shown_and_the_board_can_still_be_played(launch, home):
    home.mkdir(exist_ok=True)
    (home / "boards").symlink_to("x" * 300)  # Unlike a missing permission, this stops an administrator too.
    driver = launch()
    open_editor(driver, "vlacek")
    for key in ("back", "make", "empty"):
        driver.press(key)
    drag(driver, (-4, 0), (4, 0))
    driver.app.writer.wait()
    driver.frame()
    assert "Not being saved" in [getattr(it, "text", "") for it in driver.page.widgets]
    driver.press("play")
    assert len(driver.page.board.line) == 9


@pytest.mark.parametrize("language", ["en", "de", "cs"])
def test_typing_replaces_a_default_name_and_adds_to_a_chosen_one(launch, language):
    driver = launch(Keyboard, language=language)
    work = open_editor(driver, "vlacek", "change").open_draft
    default = work.name
    for typed, name in (("", default), ("Mia", "Mia"), (" 2", "Mia 2"), ("0", "Mia 20")):
        driver.press("name")
        for letter in typed:
            driver.type(letter)
        driver.press("done")
        assert work.name == name


@pytest.mark.parametrize("letter", ["❤️", "👨‍👩‍👧‍👦", "कि", "น้ำ"])
def test_the_longest_name_that_the_field_takes_is_the_name_of_the_board(launch, home, letter):
    needs_font_for(letter)
    driver = launch(Keyboard)
    open_editor(driver, "vlacek", "change")
    driver.press("name")
    driver.type(letter * 41)
    driver.press("done")
    driver.press("back")
    assert driver.page.selected.board.name == letter * 40


def test_a_name_tapped_over_the_default_begins_with_a_capital_and_can_have_digits(launch):
    driver = launch(Finger)
    work = open_editor(driver, "vlacek", "change").open_draft
    for key in ("name", "o", "m", "a", "space", "8", "0", "done"):
        driver.press(key)
    assert work.name == "Oma 80"
