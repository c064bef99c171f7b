"""Visitors who follow each other, and the show between them."""

import shutil

import pygame
import pytest

from game.board_files.read_write import short_board
from game.games.catalogue import GAMES
from game.scenes.kiosk.show import show_on
from game.scenes.kiosk.who_plays import IdlePrompt
from game.scenes.menu.page import Menu
from game.scenes.shared.table.page import Table
from game.storage.kiosk import Hours, Kiosk, ListedBoard
from game.system.resources import shipped
from game.ui.widgets import Label
from tests.driver import Finger, Keyboard, Pad
from tests.listener import Listener
from tests.tables import finish_quickly

HASTY = Kiosk(idle_seconds=5)
NAMING = ("language", "mensch", "more", "new_person", "name", "a", "done", "done", "start")


def press(driver, *keys):
    for key in keys:
        driver.press(key)


def to_the_show(driver):
    """Return the kinds of page on the way."""
    seen = set()
    driver.until(lambda: seen.add(type(driver.page)) or show_on(driver.page))
    return seen


def is_forgotten(app):
    return (app.preferences.language, app.settings.players, app.people.everybody) == ("en", (), [])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_third_tap_from_the_show_throws_on_a_short_board_against_the_easy_computer(launch, game):
    driver = launch(Finger, kiosk=HASTY)
    to_the_show(driver)
    driver.tap((400, 240))
    press(driver, game.name, "start")
    session = driver.page.session
    driver.until(lambda: any(it.seat == 0 for it in session.match.steps), frames=300)
    assert session.setup.board == short_board(game)
    assert [it.kind for it in session.setup.players] == ["human", "easy"]
    assert all(session.setup.house_rules[it.name] for it in game.short_game_rules)


@pytest.mark.parametrize("device", [Finger, Keyboard, Pad])
def test_a_second_child_and_the_owl_take_one_tap_each(launch, device):
    driver = launch(device, kiosk=Kiosk())
    press(driver, "mensch", "guest", ("help", 0), "start")
    players = driver.page.session.setup.players
    assert [it.kind for it in players] == ["human", "human", "easy"]
    assert (players[0].help != "none", players[1].help) == (True, "none")


def test_an_idle_kiosk_asks_then_forgets_and_plays_by_itself(launch, home):
    driver = launch(Finger, kiosk=Kiosk(idle_seconds=20))
    press(driver, *NAMING)
    table = driver.page
    driver.until(lambda: isinstance(driver.page, IdlePrompt))
    driver.tap((10, 400))
    driver.wait(19)
    assert driver.page is table
    driver.wait(17)
    assert show_on(driver.page) == "moving"
    driver.wait(5)
    assert driver.page.session.match.steps
    assert is_forgotten(driver.app)
    driver.post(pygame.KEYDOWN, key=pygame.K_m)
    driver.tap((130, 240))
    assert isinstance(driver.page, Menu)
    assert driver.app.speaker.volume
    driver.app.writer.wait()
    assert not home.exists()


@pytest.mark.parametrize("left_at", ["table", "question", "podium", "menu", "lesson", "cup"])
def test_the_next_visitor_starts_afresh_wherever_the_last_one_left(launch, left_at):
    driver = launch(Finger, kiosk=Kiosk(idle_seconds=60), speed="instant")
    press(driver, *NAMING)
    if left_at == "table":
        driver.press("new_visitor")
    elif left_at == "question":
        driver.press("new_visitor")
        driver.until(lambda: isinstance(driver.page, IdlePrompt))
        assert isinstance(driver.app.pages.stack[-2], Table)
    elif left_at in ("lesson", "cup"):
        finish_quickly(driver)
        press(driver, "menu", *(("cup", "start") if left_at == "cup" else ("vlacek", "learn")), "new_visitor")
        assert not is_forgotten(driver.app)
    else:
        finish_quickly(driver)
        press(driver, *["menu"] * (left_at == "menu"))
    driver.press("new_visitor")
    assert (isinstance(driver.page, Menu), is_forgotten(driver.app)) == (True, True)
    driver.press("mensch")
    assert "learn" in driver.offered()


@pytest.mark.parametrize("size", [(800, 480), (1024, 600), (600, 1024)])
def test_drumming_on_the_new_visitors_picture_does_not_end_a_game(launch, size):
    driver = launch(Finger, size=size, kiosk=Kiosk(), tablet=False)
    press(driver, "mensch", "start")
    table, place = driver.page, driver.place_of("new_visitor")
    for _ in range(5):
        driver.tap(place)
        driver.wait(1)
    assert table in driver.app.pages.stack


def test_an_empty_room_is_never_asked_and_the_first_game_varies(launch):
    driver, first_games = launch(Finger, kiosk=Kiosk(idle_seconds=1)), set()
    driver.stop_drawing()
    for _ in range(20):
        assert IdlePrompt not in to_the_show(driver)
        first_games.add(driver.page.session.setup.game)
        assert not any(isinstance(it, Label) for it in driver.page.widgets)
        driver.tap((400, 240))
    assert len(first_games) > 1


def test_outside_its_hours_it_is_dark_and_may_sleep_until_it_is_touched(launch, monkeypatch):
    def at(hour):
        monkeypatch.setattr("game.app.kiosk_watchdog.minute_of_the_day", lambda: 60 * hour)
        driver.wait(0.2)
        return show_on(driver.page), pygame.display.get_allow_screensaver(), driver.page.needs_frames

    driver = launch(Finger, kiosk=Kiosk(idle_seconds=5, hours=Hours(8 * 60, 18 * 60)))
    to_the_show(driver)
    assert [at(hour) for hour in (7, 8, 18)] == [
        ("dark", True, False),
        ("moving", False, True),
        ("dark", True, False),
    ]
    assert pygame.transform.average_color(driver.app.display.surface)[:3] == (0, 0, 0)
    driver.tap((400, 240))
    press(driver, "mensch", "start")
    assert (isinstance(driver.page, Table), at(19)[:2]) == (True, (None, False))


def test_a_still_picture_rests_and_a_touch_leads_on(launch):
    driver = launch(Finger, kiosk=Kiosk(idle_seconds=5, has_moving_show=False))
    to_the_show(driver)
    assert (show_on(driver.page), driver.page.needs_frames) == ("still", False)
    driver.tap((400, 240))
    assert isinstance(driver.page, Menu)


def test_a_familys_board_is_offered_only_if_it_is_listed(launch, home):
    (home / "boards").mkdir(parents=True)
    own = shutil.copy(shipped("boards") / "mensch.yaml", home / "boards" / "ours.yaml")
    for boards, names in (
        ((), ["mensch-bedtime.yaml", "mensch.yaml", "mensch-butterfly.yaml"]),
        ((ListedBoard("mensch", own),), ["ours.yaml"]),
    ):
        driver = launch(Finger, kiosk=Kiosk(boards=boards))
        press(driver, "mensch", "more", "board")
        driver.wait(1)
        assert [it.path.name for it in driver.page.files] == names
        assert driver.page.selected.path.name == names[0]


def test_what_the_operator_has_switched_off_is_not_offered(launch):
    kiosk = Kiosk(offers_cup=False, offers_typed_names=False, offers_real_dice=False)
    driver, offered = launch(Finger, kiosk=kiosk), set()
    for key in ("mensch", "more", "options", "back", "new_person", "back"):
        offered |= set(driver.offered())
        driver.press(key)
    assert {"take_back", "done"} <= offered
    assert not {"cup", "name", "real_dice"} & offered


def test_a_visitor_cannot_undo_mute(launch):
    driver = launch(Finger, kiosk=Kiosk(), muted=True)
    driver.post(pygame.KEYDOWN, key=pygame.K_m)
    driver.press("settings")
    assert not {"mute", "volume", "voice"} & set(driver.offered())
    assert driver.app.speaker.volume == 0


def test_a_visitor_is_not_told_to_install_a_voice(launch):
    driver = launch(Finger, kiosk=Kiosk(), speech=Listener(languages=()), voice=True)
    press(driver, "settings", "voice")
    assert not any("no voice" in it.text for it in driver.page.widgets if isinstance(it, Label))
