"""Undo and redo across a kill or another day."""

import shutil

import pytest

from game.storage.drafts import ROOM_FOR_STEPS
from game.storage.edit_history import History, Step
from tests.driver import Finger
from tests.scenes.editor.hands import drag, open_chooser, open_editor, resume, stamp


def undo_all(driver):
    """The name and the draft at each step, the earliest first."""
    work = driver.page.open_draft
    steps = [(work.name, work.draft)]
    while "undo" in driver.offered():
        driver.press("undo")
        steps.insert(0, (work.name, work.draft))
    return steps


def test_undo_and_redo_survive_a_kill(launch, home, tmp_path, monkeypatch):
    driver = launch(Finger)
    work = open_editor(driver, "vlacek").open_draft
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


def test_a_new_board_that_was_rubbed_out_can_be_had_back_on_another_day(launch, home):
    driver = launch(Finger)
    open_editor(driver, "popeye")
    drag(driver, (1, 1))
    drawn = driver.page.open_draft.draft
    stamp(driver, "rubber", (1, 1))
    assert driver.page.open_draft.is_empty
    driver.press("back")
    driver.app.writer.wait()
    driver = launch(Finger)
    open_chooser(driver, "popeye")
    resume(driver)
    driver.press("undo")
    assert driver.page.open_draft.draft == drawn != driver.page.open_draft.edits.empty()


def test_a_draft_that_was_undone_until_empty_can_be_redone(launch):
    driver = launch(Finger)
    work = open_editor(driver, "vlacek").open_draft
    drag(driver, (0, 0), (3, 0))
    driver = launch(Finger)
    open_chooser(driver, "vlacek")
    resume(driver)
    assert undo_all(driver)[0][1] == work.edits.empty()
    driver.press("back")
    resume(driver)
    driver.press("redo")
    assert driver.page.open_draft.draft == work.draft


@pytest.mark.parametrize("now", [0, 2000, 3999])
def test_a_long_history_keeps_the_steps_around_the_current_one(now):
    steps, stored_now = History(tuple(Step(str(number), "x" * 500) for number in range(4000)), now).stored()
    first = now - stored_now
    assert 0.99 * ROOM_FOR_STEPS < sum(len(it.name + it.drawing) for it in steps) <= ROOM_FOR_STEPS
    assert [int(it.name) for it in steps] == list(range(first, first + len(steps)))
    assert 0 <= stored_now < len(steps)
