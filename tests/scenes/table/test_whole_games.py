"""From the menu to the result, by one kind of input alone."""

import pytest

from game.games.catalogue import GAMES
from game.scenes.menu.page import Menu
from game.scenes.setup.page import SetupPage
from game.scenes.shared.table.page import Table
from tests.driver import Finger, Keyboard, Mouse, Pad


@pytest.mark.parametrize("device", [Mouse, Keyboard, Finger, Pad])
@pytest.mark.parametrize("name", GAMES)
def test_from_the_menu_to_the_result_and_on_to_a_rematch(launch, name, device):
    driver = launch(device, speed="instant", explain=True, auto_move=False, tablet=device is Finger)
    if device in (Mouse, Pad):  # They see what a finger and the keys see.
        driver.stop_drawing()
    driver.press(name)
    driver.press(("computer", "normal"))
    driver.press("start")
    driver.press("play")
    first = driver.app.pages.stack[0].session
    assert [player.kind for player in first.setup.players] == ["human", "normal"]

    driver.play_to_the_result()
    assert first.match.winners

    driver.press("rematch")
    assert isinstance(table := driver.app.pages.stack[0], Table)
    assert table.tabletop.setup.players == first.setup.players
    assert table.tabletop.setup.seed != first.setup.seed


def test_two_clicks_start_a_game(launch):
    driver = launch()
    assert isinstance(driver.page, Menu)
    driver.press("vlacek")
    driver.press("start")
    driver.until_asked()
    assert "throw" in driver.offered()


def test_a_double_click_does_not_reach_the_next_page(launch):
    driver = launch(explain=True)
    box = driver.page.control("vlacek").rect
    driver.press("vlacek")
    on_both = driver.place_of("new_person")
    assert box.collidepoint(on_both)
    driver.press("back")
    driver.wait(1)
    for _ in range(8):
        driver.tap(on_both)
    assert isinstance(driver.page, SetupPage)
    driver.wait(1)
    driver.tap(on_both)
    assert not isinstance(driver.page, SetupPage)
