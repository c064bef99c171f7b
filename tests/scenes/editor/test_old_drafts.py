"""The files in `drafts/` and `undo/` come into the database, and are kept aside."""

import json
import shutil

import pytest

from game.board_files.read_write import read_board
from game.games.catalogue import GAMES
from game.scenes.shared.notice import Notice
from tests.paths import SAMPLES
from tests.scenes.editor.hands import bring_back, cards, drag, open_chooser, resume
from tests.scenes.editor.test_undo import undo_all

DRAFT, UNDO = (f"{it}/vlacek/my-vlacek-1.yaml.json" for it in ("drafts", "undo"))


@pytest.fixture(autouse=True)
def old_home(home):
    for name in ("drafts", "undo"):
        shutil.copytree(SAMPLES / f"{name}-1", home / name)


def contents(folder):
    return {it.relative_to(folder): it.read_bytes() for it in folder.glob("*/*/*.json")}


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def aside(home):
    (folder,) = (home / "old-files").iterdir()
    return folder


def chooser(launch, game="vlacek", *, damaged=False):
    driver = launch()
    driver.frame()
    assert (isinstance(driver.page, Notice) and "was damaged" in driver.page.message) == damaged
    open_chooser(driver, game)
    return driver


def names(driver):
    return [name for name, _draft in undo_all(driver)]


@pytest.mark.parametrize(
    ("game", "name", "squares", "lack"),
    [
        ("mensch", "Žofiin kruh", 28, "There must be four starts."),
        ("vlacek", "Opas Bahn", 8, "The line is too short."),
        ("popeye", "Minigolf", 90, "The tee is missing."),
    ],
)
def test_a_draft_goes_on_where_it_was(launch, home, game, name, squares, lack):
    before = contents(home)
    driver = chooser(launch, game)
    work = resume(driver)
    assert (work.name, len(work.edits.cells(work.draft)), work.flaws[0].cause) == (name, squares, lack)
    draft, empty = work.draft, work.edits.empty()
    driver.press("redo")
    assert undo_all(driver) == [("My board 1", empty), ("My board 1", draft), (name, draft), (name, empty)]
    assert (len(before), contents(aside(home))) == (6, before)


def test_a_finished_board_keeps_its_steps(launch, home):
    shutil.copytree(SAMPLES / "drawn-1", home, dirs_exist_ok=True)
    driver, path = chooser(launch), home / "boards/my-vlacek-2.yaml"
    assert (len(cards(driver)), "deleted" in driver.offered()) == (1, False)
    for key in (path, "make", "change", "redo"):
        driver.press(key)
    assert (read_board(path, GAMES)[1].brakes, len(undo_all(driver))) == ((5,), 4)


@pytest.mark.parametrize("moved", [[], ["undo"]])
def test_a_kill_before_all_files_are_aside_doubles_nothing(launch, home, moved):
    chooser(launch).app.shut_down()
    for name in {"drafts", "undo"} - set(moved):
        shutil.move(aside(home) / name, home)
    driver = chooser(launch)
    resume(driver)
    assert len(names(driver)) == 3


@pytest.mark.parametrize(
    ("old", "new"), [('"line"', '"line'), ("[1,0],", "[7,7],"), ("Opas Bahn", ""), ("[2,0]}", "[9,9]}")]
)
def test_a_damaged_draft_comes_back_from_its_steps(launch, home, old, new):
    change(home / DRAFT, old, new)
    before = contents(home)
    work = resume(chooser(launch, damaged=True))
    assert (work.name, len(work.draft.line), contents(aside(home))) == ("Opas Bahn", 7, before)


@pytest.mark.parametrize(("side", "coaster_size", "balls"), [(9, 3, 99), (9, 9, 3), (300, 10, 3)])
def test_a_course_that_no_dial_could_mend_is_not_taken(launch, home, side, coaster_size, balls):
    shutil.rmtree(home / "undo")
    draft = {"rows": ["." * side] * side, "coaster_size": coaster_size, "balls": balls}
    content = json.dumps({"format": 1, "name": "Minigolf", "draft": draft})
    (home / "drafts/popeye/my-popeye-1.yaml.json").write_text(content)
    assert cards(chooser(launch, "popeye", damaged=True)) == []


@pytest.mark.parametrize(
    ("old", "new", "steps"), [("\n]}", "", 3), ("[1,0],", "[7,7],", 2), ("My board 1", "", 2)]
)
def test_a_damaged_history_gives_its_whole_steps(launch, home, old, new, steps):
    change(home / UNDO, old, new)
    driver = chooser(launch, damaged=True)
    work = resume(driver)
    assert (work.name, len(work.draft.line), len(names(driver))) == ("Opas Bahn", 7, steps)


@pytest.mark.parametrize("now", [1, 3, 4])
def test_a_history_that_is_a_step_off_is_caught_up(launch, home, now):
    change(home / UNDO, '"now":2', f'"now":{now}')
    driver = chooser(launch)
    resume(driver)
    driver.press("redo")
    assert names(driver) == ["My board 1", "My board 1", "Opas Bahn", "Opas Bahn"]


def test_a_history_without_its_board_is_among_the_deleted(launch, home):
    (home / DRAFT).unlink()
    driver = chooser(launch)
    assert cards(driver) == []
    bring_back(driver)
    assert resume(driver).name == "Opas Bahn"


def test_files_of_a_newer_version_are_left_alone(launch, home):
    for name in (DRAFT, UNDO):
        (home / name).write_text('{"format": 2}')
    assert cards(chooser(launch)) == []
    assert [(home / it).read_text() for it in (DRAFT, UNDO)] == ['{"format": 2}'] * 2


def test_a_huge_draft_is_not_read(launch, home):
    with (home / DRAFT).open("r+b") as file:
        file.truncate(3 * 2**30)
    try:
        assert resume(chooser(launch, damaged=True)).name == "Opas Bahn"
        assert (aside(home) / DRAFT).stat().st_size == 3 * 2**30
    finally:
        for path in home.rglob("my-vlacek-1.yaml.json"):  # On Windows it really takes the room.
            path.unlink()


@pytest.mark.parametrize("name", ["my-vlacek-1.yaml (conflicted copy)", "my-vlacek-1.yaml.sync-conflict-1"])
def test_a_conflict_copy_that_is_finished_is_listed(launch, home, name):
    (home / DRAFT).rename(home / "drafts/vlacek" / f"{name}.json")
    driver = chooser(launch)
    resume(driver)
    drag(driver, (6, 0), (9, 0))
    driver.press("back")
    assert (driver.page.selected.path.name, driver.page.selected.title) == (f"{name}.yaml", "Opas Bahn")


def test_a_conflict_copy_that_was_finished_without_its_suffix_is_listed(launch, home):
    shutil.copytree(SAMPLES / "drawn-1", home, dirs_exist_ok=True)
    for path in home.rglob("my-vlacek-2.yaml*"):
        path.rename(path.with_name(path.name.replace(".yaml", ".yaml (conflict)")))
    assert chooser(launch).page.files[-1].path.name == "my-vlacek-2.yaml (conflict).yaml"


def test_what_a_kill_has_left_goes(launch, home):
    (home / "boards").mkdir()
    for name in ("boards/.a.yaml.7.tmp", "drafts/vlacek/.a.json.7.tmp", "undo/popeye/.a.json.7.tmp"):
        (home / name).write_text("half")
    (home / "drafts/.vlacek.lock").touch()
    chooser(launch)
    assert [*home.rglob("*.tmp"), *home.glob("drafts"), *home.glob("undo")] == []
