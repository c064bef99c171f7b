"""Undo and redo across a kill or another day, and the file that makes it possible."""

import json
import shutil
from pathlib import Path

import pytest

from game.store import edit_history
from tests.driver import Finger
from tests.editor.hands import drag, open_editor, stamp
from tests.editor.test_files import open_chooser

SAMPLES = Path(__file__).parent.parent / "samples"


def undo_all(driver):
    """The name and the draft at each step, the earliest first."""
    work = driver.page.work
    steps = [(work.name, work.draft)]
    while "undo" in driver.offered():
        driver.press("undo")
        steps.insert(0, (work.name, work.draft))
    return steps


def resume_sample(launch, home, game="vlacek", change=lambda text: text):
    shutil.copytree(SAMPLES / "drafts-1", home / "drafts")
    path = shutil.copytree(SAMPLES / "undo-1", home / "undo") / game / f"my-{game}-1.yaml.json"
    path.write_text(change(path.read_text("utf-8")), "utf-8")
    driver = launch(Finger)
    open_chooser(driver, game)
    driver.press(("draft", home / "boards" / f"my-{game}-1.yaml"))
    return driver, path


def test_undo_and_redo_survive_a_kill(launch, home, tmp_path, monkeypatch):
    driver = launch(Finger)
    work = open_editor(driver, "vlacek").work
    drafts = [work.draft]
    drag(driver, (-4, 0), (4, 0))
    drafts.append(work.draft)
    for tool, cell in (("brake", (1, 0)), ("signal", (0, 0)), ("signal", (2, 0))):  # Not the file's order.
        stamp(driver, tool, cell)
        drafts.append(work.draft)
    driver.press("undo")
    driver.app.writer.wait()
    after_a_kill = shutil.copytree(home, tmp_path / "after a kill")
    monkeypatch.setenv("KITCHEN_TABLE_HOME", str(after_a_kill))
    driver = launch(Finger)
    open_chooser(driver, "vlacek")
    for key in (after_a_kill / "boards" / "my-vlacek-1.yaml", "make", "change", "redo"):
        driver.press(key)
    assert [draft for _name, draft in undo_all(driver)] == drafts


@pytest.mark.parametrize("game", ["mensch", "vlacek", "popeye"])
def test_histories_of_format_1_are_still_read(launch, home, game):
    driver, _path = resume_sample(launch, home, game)
    work = driver.page.work
    name, draft = work.name, work.draft
    driver.press("redo")
    assert undo_all(driver) == [
        ("My board 1", work.edits.empty()),
        ("My board 1", draft),
        (name, draft),
        (name, work.edits.empty()),
    ]


@pytest.mark.parametrize(
    ("old", "new"), [("\n]}", ""), ('"now":2', '"now":4'), ("[1,0],", "[7,7],"), ("My board 1", "")]
)
def test_a_damaged_history_is_kept_aside_and_costs_nothing_else(launch, home, old, new):
    driver, _path = resume_sample(launch, home, change=lambda text: text.replace(old, new, 1))
    work = driver.page.work
    assert (work.name, len(work.draft.line), work.can_undo) == ("Opas Bahn", 7, False)
    assert len(list((home / "damaged").iterdir())) == 1


def test_a_history_that_is_a_step_behind_its_board_is_caught_up(launch, home):
    driver, _path = resume_sample(launch, home, change=lambda text: text.replace('"now":2', '"now":1'))
    assert [name for name, _draft in undo_all(driver)] == ["My board 1", "My board 1", "Opas Bahn"]


def test_a_history_that_is_an_undo_behind_its_board_can_still_be_redone(launch, home):
    driver, _path = resume_sample(launch, home, change=lambda text: text.replace('"now":2', '"now":3'))
    driver.press("redo")
    assert driver.page.work.is_empty
    assert len(undo_all(driver)) == 4


def test_a_new_board_that_was_rubbed_out_can_be_had_back_on_another_day(launch, home):
    driver = launch(Finger)
    open_editor(driver, "popeye")
    drag(driver, (1, 1))
    drawn = driver.page.work.draft
    stamp(driver, "rubber", (1, 1))
    assert driver.page.work.is_empty
    driver.press("back")
    driver.app.writer.wait()
    driver = launch(Finger)
    open_chooser(driver, "popeye")
    driver.press(("draft", home / "boards" / "my-popeye-1.yaml"))
    driver.press("undo")
    assert driver.page.work.draft == drawn != driver.page.work.edits.empty()


def test_a_history_from_a_newer_version_is_left_alone(launch, home):
    driver, path = resume_sample(launch, home, change=lambda text: '{"format": 2}')
    stamp(driver, "rubber", driver.page.work.draft.line[-1])
    assert len(undo_all(driver)) == 2
    driver.press("back")
    assert path.read_text() == '{"format": 2}'


def test_a_history_goes_with_its_board(launch, home):
    driver, path = resume_sample(launch, home)
    driver.press("more")
    driver.press("delete", hold=1.5)
    assert not path.exists()


def test_a_new_board_does_not_inherit_the_history_of_a_deleted_file(launch, home):
    shutil.copytree(SAMPLES / "undo-1", home / "undo")
    driver = launch(Finger)
    open_editor(driver, "vlacek")
    assert not {"undo", "redo"} & set(driver.offered())


def test_a_history_that_cannot_be_written_does_not_hinder_the_board(launch, home):
    home.mkdir(exist_ok=True)
    (home / "undo").write_text("not a folder")
    driver = launch(Finger)
    open_editor(driver, "vlacek")
    drag(driver, (-4, 0), (4, 0))
    driver.app.writer.wait()
    assert (home / "boards" / "my-vlacek-1.yaml").exists()
    assert not driver.app.writer.failing


@pytest.mark.parametrize("now", [0, 2000, 3999])
def test_a_long_history_keeps_the_steps_around_the_current_one(now):
    steps = tuple(edit_history.Step(str(number), "x" * 500) for number in range(4000))
    content = edit_history.encode_history(edit_history.History(steps, now))
    stored = json.loads(content)
    first = now - stored["now"]
    assert 0.99 * edit_history.LARGEST_FILE < len(content) <= edit_history.LARGEST_FILE
    assert [int(it["name"]) for it in stored["steps"]] == list(range(first, first + len(stored["steps"])))
    assert 0 <= stored["now"] < len(stored["steps"])
