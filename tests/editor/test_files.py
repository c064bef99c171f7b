"""What the editor stores, and what it leaves alone."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from game.board_files import classic_board, read_board
from game.catalogue import GAMES
from game.resources import shipped
from game.scenes.notice import Notice
from game.store.kiosk import Kiosk
from tests.driver import Finger, Keyboard
from tests.editor.hands import drag, open_editor, stamp, through

SAMPLES = Path(__file__).parent.parent / "samples" / "drafts-1"


def files(home):
    found = (it for folder in ("boards", "drafts") for it in (home / folder).rglob("[!.]*") if it.is_file())
    return sorted(it.name for it in found)


def open_chooser(driver, game):
    driver.press(game)
    driver.press("board")
    driver.wait(1)


def test_an_unfinished_board_is_on_the_disk_after_each_stroke(launch, home, tmp_path, monkeypatch):
    driver = launch(Finger)
    open_editor(driver, "mensch")
    drag(driver, (-3, 3), (-3, -3), (3, -3))
    driver.app.writer.wait()
    after_a_kill = shutil.copytree(home, tmp_path / "after a kill")
    monkeypatch.setenv("KITCHEN_TABLE_HOME", str(after_a_kill))
    driver = launch(Finger)
    open_chooser(driver, "mensch")
    driver.press(("draft", after_a_kill / "boards" / "my-mensch-1.yaml"))
    assert driver.page.work.draft.track == through((-3, 3), (-3, -3), (3, -3))
    drag(driver, (3, -3), (3, 3), (-3, 3))
    drag(driver, (3, 3))
    drag(driver, (2, 3))
    driver.press("back")
    assert files(after_a_kill) == ["my-mensch-1.yaml"]


@pytest.mark.parametrize(
    ("game", "name", "squares", "lack"),
    [
        ("mensch", "Žofiin kruh", 28, "There must be four starts."),
        ("vlacek", "Opas Bahn", 8, "The line is too short."),
        ("popeye", "Minigolf", 90, "The tee is missing."),
    ],
)
def test_drafts_of_format_1_are_still_read(launch, home, game, name, squares, lack):
    shutil.copytree(SAMPLES, home / "drafts")
    driver = launch()
    open_chooser(driver, game)
    driver.press(("draft", home / "boards" / f"my-{game}-1.yaml"))
    work = driver.page.work
    assert (work.name, len(work.edits.cells(work.draft)), work.flaws[0].cause) == (name, squares, lack)


@pytest.mark.parametrize(
    ("old", "new"), [('"line"', '"line'), ("[1,0],", "[7,7],"), ("Opas Bahn", ""), ("[2,0]}", "[9,9]}")]
)
def test_a_damaged_draft_is_kept_aside(launch, home, old, new):
    path = shutil.copytree(SAMPLES, home / "drafts") / "vlacek" / "my-vlacek-1.yaml.json"
    path.write_text(damaged := path.read_text("utf-8").replace(old, new, 1), "utf-8")
    driver = launch()
    open_chooser(driver, "vlacek")
    assert isinstance(driver.page, Notice)
    assert [it.read_text("utf-8") for it in (home / "damaged").iterdir()] == [damaged]


@pytest.mark.parametrize(("side", "coaster_size", "balls"), [(9, 3, 99), (9, 9, 3), (300, 10, 3)])
def test_a_course_that_no_dial_could_mend_is_kept_aside(launch, home, side, coaster_size, balls):
    path = shutil.copytree(SAMPLES, home / "drafts") / "popeye" / "my-popeye-1.yaml.json"
    draft = {"rows": ["." * side] * side, "coaster_size": coaster_size, "balls": balls}
    path.write_text(json.dumps({"format": 1, "name": "Minigolf", "draft": draft}))
    driver = launch()
    open_chooser(driver, "popeye")
    assert isinstance(driver.page, Notice)
    assert len(list((home / "damaged").iterdir())) == 1


def test_a_draft_from_a_newer_version_is_left_alone(launch, home):
    path = home / "drafts" / "vlacek" / "my-vlacek-1.yaml.json"
    path.parent.mkdir(parents=True)
    path.write_text('{"format": 2}')
    driver = launch()
    open_editor(driver, "vlacek")
    drag(driver, (0, 0), (3, 0))
    driver.press("back")
    assert path.read_text() == '{"format": 2}'
    assert files(home) == ["my-vlacek-1.yaml.json", "my-vlacek-2.yaml.json"]


def test_a_board_is_named_copied_changed_again_and_deleted(launch, home, monkeypatch):
    monkeypatch.setattr("game.scenes.boards.chooser._READING_SECONDS", 0)  # As on a very slow computer.
    driver, first, second = launch(), home / "boards/my-vlacek-1.yaml", home / "boards/my-vlacek-2.yaml"
    open_editor(driver, "vlacek", "change")
    driver.press("name")
    for key in ["erase"] * 10 + ["o", "m", "a", "done", "more", "copy"]:
        driver.press(key)
    stamp(driver, "brake", (7, -2))
    driver.press("back")
    assert (read_board(first)[1].name, read_board(first)[1].brakes) == ("Oma", (13, 32))
    driver.press("make")
    driver.press("change")
    stamp(driver, "rubber", (9, 0))
    driver.press("back")
    assert read_board(second)[1].brakes == (10, 32)
    for key in ("make", "change", "more", "delete"):
        driver.press(key)
    assert second.exists()
    driver.press("delete", hold=1.5)
    assert files(home) == [first.name]
    driver.press("ok")
    assert driver.page.board == classic_board(GAMES["vlacek"])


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
    assert driver.page.work.flaws[0].cause == "Target 1 is missing."


def test_a_file_written_by_hand_is_never_changed_or_deleted(launch, home):
    (home / "boards").mkdir(parents=True)
    path = Path(shutil.copy(shipped("boards") / "vlacek-snail.yaml", home / "boards" / "my-vlacek-1.yaml"))
    content, driver = path.read_bytes(), launch()
    open_chooser(driver, "vlacek")
    for key in (path, "make", "change"):
        driver.press(key)
    stamp(driver, "rubber", driver.page.work.draft.stamps[0].cell)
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
    assert read_board(path.with_name("my-vlacek-2.yaml"))[1].brakes == (10, 11, 13, 32)


def test_a_copy_for_a_text_editor_leaves_a_draft_its_name(launch, home):
    shutil.copytree(SAMPLES, home / "drafts")
    driver = launch()
    open_chooser(driver, "vlacek")
    driver.press("preview")
    driver.press("copy")
    assert [it.name for it in (home / "boards").iterdir()] == ["my-vlacek-2.yaml"]


def test_a_surprise_that_is_printed_is_kept(launch, home):
    driver = launch()
    board = open_editor(driver, "popeye", "surprise").work.board
    driver.press("more")
    driver.press("print")
    driver.app.writer.wait()
    assert read_board(home / "boards" / "my-popeye-1.yaml")[1] == board


def test_looking_or_taking_everything_back_leaves_no_file(launch, home):
    driver = launch()
    open_editor(driver, "vlacek", "change")
    for key in ("back", "make", "empty"):
        driver.press(key)
    drag(driver, (-4, 0), (4, 0))
    driver.app.writer.wait()
    driver.press("undo")
    driver.press("back")
    assert files(home) == []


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
    shutil.copytree(SAMPLES, home / "drafts")
    driver = launch(Finger, kiosk=Kiosk())
    open_chooser(driver, "vlacek")
    assert not [key for key in driver.offered() if key == "make" or isinstance(key, tuple)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a symbolic link")
@pytest.mark.parametrize("folder", ["boards", "drafts"])
def test_a_folder_that_cannot_be_entered_is_shown_and_the_board_can_still_be_played(launch, home, folder):
    home.mkdir(exist_ok=True)
    (home / folder).symlink_to("x" * 300)  # Unlike a missing permission, this stops an administrator too.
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
    work = open_editor(driver, "vlacek", "change").work
    default = work.name
    for typed, name in (("", default), ("Mia", "Mia"), (" 2", "Mia 2"), ("0", "Mia 20")):
        driver.press("name")
        for letter in typed:
            driver.type(letter)
        driver.press("done")
        assert work.name == name


def test_a_name_tapped_over_the_default_begins_with_a_capital_and_can_have_digits(launch):
    driver = launch(Finger)
    work = open_editor(driver, "vlacek", "change").work
    for key in ("name", "o", "m", "a", "space", "8", "0", "done"):
        driver.press(key)
    assert work.name == "Oma 80"
