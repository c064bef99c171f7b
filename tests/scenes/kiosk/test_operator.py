"""Setting a kiosk up by touch."""

import re
import shutil

import pytest

from game.scenes.kiosk.operator import OperatorPage
from game.scenes.shared.notice import Notice
from game.storage.kiosk import Hours, Kiosk
from game.storage.kiosk_file import read_kiosk
from game.system.resources import shipped
from tests.driver import Finger, Keyboard
from tests.scenes.kiosk.test_locked import WITH_PIN, enter, write
from tests.scenes.kiosk.test_visitors import press

BOARDS = shipped("boards")


@pytest.fixture(autouse=True)
def quick_pin(monkeypatch):
    monkeypatch.setattr("game.storage.kiosk._ROUNDS", 2)


def start_as_a_kiosk(launch, device=Finger, pins=("2468", "2468")):
    driver = launch(device)
    press(driver, "settings", "kiosk")
    for pin in pins:
        enter(driver, pin)
    driver.wait(0.3)
    return driver


def as_operator(launch, home, text="", size=(1024, 600)):
    write(home, f"pin: {WITH_PIN.sealed_pin}\n{text}".encode())
    driver = launch(Finger, size=size, kiosk=read_kiosk(), tablet=False)
    assert driver.app.screen.size == size
    driver.tap((5, 5), hold=3.2)
    enter(driver, "0420")
    driver.until(lambda: not driver.page.needs_frames)
    return driver


@pytest.mark.parametrize("device", [Finger, Keyboard])
def test_the_settings_start_a_kiosk_once_a_pin_is_given_twice(launch, home, device):
    app = start_as_a_kiosk(launch, device, ("12", "1234", "1235", "2468", "2468")).app
    assert (app.running, app.next_kiosk) == (False, read_kiosk())
    assert app.next_kiosk.opens_with("2468")
    assert (home / "kiosk.yaml").read_bytes().startswith((shipped("assets") / "kiosk.yaml").read_bytes())


def test_a_listed_board_that_has_gone_is_taken_off_the_list_with_a_word(launch, home):
    write(home, b"boards: [gone.yaml, popeye.yaml]")
    assert "is gone" in start_as_a_kiosk(launch).page.message
    kiosk = start_as_a_kiosk(launch).app.next_kiosk
    assert (kiosk, [it.path.name for it in kiosk.boards]) == (read_kiosk(), ["popeye.yaml"])


def test_a_listed_board_with_a_mistake_stays_listed(launch, home):
    write(home, b"boards: [ours.yaml]")
    (home / "boards").mkdir()
    (home / "boards" / "ours.yaml").write_text("game: mensch")
    assert "“ours.yaml” has mistakes" in start_as_a_kiosk(launch).page.message
    assert (home / "kiosk.yaml").read_bytes() == b"boards: [ours.yaml]"


def test_a_change_leaves_the_order_the_waiting_boards_and_the_hours_as_they_were(launch, home):
    text = "games: [vlacek, mensch]\nboards: [popeye.yaml, vlacek.yaml]\nhours: 07:15-16:45"
    driver = as_operator(launch, home, text)
    press(driver, BOARDS / "mensch.yaml", ("tab", "screen"), "hours", "hours", "done")
    kiosk = read_kiosk()
    assert (kiosk.games, kiosk.boards[-1].game, kiosk.hours) == (
        ("vlacek", "mensch"),
        "popeye",
        Hours(435, 1005),
    )


def test_the_right_pin_forgives_the_slips_before_it(launch, home):
    driver = as_operator(launch, home)
    for _ in range(4):
        driver.press("done")
        driver.tap((5, 5), hold=3.2)
        enter(driver, "1")
        enter(driver, "0420")
    assert isinstance(driver.page, OperatorPage)


def test_any_other_mistake_in_the_file_is_named_and_nothing_starts(launch, home):
    write(home, b"idle_seconds: soon")
    driver = start_as_a_kiosk(launch)
    assert (driver.app.running, "soon" in driver.page.message) == (True, True)
    assert (home / "kiosk.yaml").read_bytes() == b"idle_seconds: soon"


@pytest.mark.parametrize("size", [(1024, 600), (600, 1024)])
def test_the_page_sets_every_key_and_keeps_the_comments(launch, home, size):
    (home / "boards").mkdir(parents=True)
    own = shutil.copy(BOARDS / "vlacek.yaml", home / "boards" / "Žofie's,\xa0#1.yaml")
    text = (shipped("assets") / "kiosk.yaml").read_text(encoding="utf-8").replace("monitor: 1", "monitor: 2")
    driver = as_operator(launch, home, text, size)
    press(
        driver, *(it for it in BOARDS.glob("*.yaml") if it.stem not in ("mensch-bedtime", "vlacek-bedtime"))
    )
    press(driver, "later", own, ("default", own))
    press(driver, ("tab", "visitors"), "offers_cup", "offers_typed_names", "offers_real_dice")
    press(driver, ("volume_cap", -1), ("language", "de"), ("tab", "screen"), "round_table", "has_moving_show")
    press(driver, ("idle_seconds", -1), ("monitor", -1), "hours", ("opens", 1), ("closes", -1), "pin")
    for _ in range(2):
        enter(driver, "97531")
    press(driver, "done")
    kiosk = read_kiosk()
    assert (driver.app.running, driver.app.next_kiosk) == (False, kiosk)
    assert [it.path for it in kiosk.boards] == [
        BOARDS / "mensch-bedtime.yaml",
        own,
        BOARDS / "vlacek-bedtime.yaml",
    ]
    rest = kiosk.sealed_pin, 1, kiosk.boards, Hours(510, 1050), False, False, False, False
    assert kiosk == Kiosk(("mensch", "vlacek"), ("en", "cs"), True, 60, 50, *rest)
    assert kiosk.opens_with("97531")
    written = (home / "kiosk.yaml").read_text(encoding="utf-8")
    assert re.findall("(?m)^#.*", written) == re.findall("(?m)^#.*", text)


def test_the_last_board_and_the_last_language_stay(launch, home):
    driver = as_operator(launch, home, "boards: [popeye.yaml]\nlanguages: en")
    press(driver, BOARDS / "popeye.yaml", ("tab", "visitors"), ("language", "en"), "done")
    assert (driver.app.running, read_kiosk().games, read_kiosk().languages) == (True, ("popeye",), ("en",))


def test_a_page_that_is_left_open_locks_itself_and_keeps_the_change(launch, home):
    driver = as_operator(launch, home, "idle_seconds: 5")
    press(driver, ("tab", "visitors"), "offers_cup")
    driver.wait(50)
    assert isinstance(driver.page, OperatorPage)
    driver.until(lambda: not driver.app.running, frames=120)
    assert (driver.app.next_kiosk, read_kiosk().offers_cup) == (read_kiosk(), False)


def test_a_file_that_was_spoiled_meanwhile_is_left_alone(launch, home):
    driver = as_operator(launch, home)
    write(home, b"games: [mensch")
    press(driver, ("tab", "visitors"), "offers_cup")
    driver.until(lambda: isinstance(driver.page, Notice), frames=5)
    assert (home / "kiosk.yaml").read_bytes() == b"games: [mensch"
    press(driver, "ok", "done")
    assert driver.app.running
