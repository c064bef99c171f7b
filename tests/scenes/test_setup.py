import pygame
import pytest

from game.game_session import NAME_LIMIT
from tests.driver import Finger, Keyboard


def started(driver):
    driver.press("start")
    return driver.page.setup


def test_four_can_join_and_two_must_stay(launch):
    driver = launch()
    driver.press("mensch")
    for _ in range(4):
        driver.press(("kind", 0))
    assert sorted(driver.page.players) == [0, 2]
    driver.press(("kind", 1))
    driver.press(("kind", 3))
    for _ in range(4):
        driver.press(("kind", 0))
    assert started(driver).rules.seats == (1, 2, 3)


def test_colours_that_are_chosen_or_drawn_by_lot_are_never_shared(launch):
    driver = launch()
    driver.press("mensch")
    driver.press(("kind", 1))
    seen = set()
    for key in [("colour", 0)] * 5 + ["lots"] * 10:
        driver.press(key)
        seen.add(colours := tuple(player.colour for player in driver.page.players.values()))
        assert len(set(colours)) == 3
    assert len(seen) > 5


def test_house_rules_reach_the_game(launch):
    driver = launch()
    driver.press("popeye")
    driver.press("caddy_driver")
    assert started(driver).house_rules == {"caddy_driver": True, "brutus_bars": True}


def test_a_name_is_tapped_in_with_czech_letters(launch):
    driver = launch(Finger)
    for key in ["mensch", ("name", 0), *"žofx", "erase", *"ie", "space", "ä", "shift", "b", "done"]:
        driver.press(key)
    assert started(driver).players[0].name == "Žofie ÄB"


@pytest.mark.parametrize("name", ["../x", "{0}", "%s", "CON", "Žofie", "Жанна", "m" * 500, "<b>\"'\\"])
def test_a_name_stays_text_on_screen_and_on_disk(launch, home, name):
    driver = launch(Keyboard, speed="instant")
    driver.press("vlacek")
    driver.press(("name", 0))
    driver.type(name)
    driver.strike(pygame.K_RETURN)
    driver.press("start")
    driver.play_to_the_result()
    driver.app.writer.wait()

    again = launch()
    assert again.app.settings.players[0].name == name[:NAME_LIMIT]
    assert again.app.saved_games.games()[0].save.setup.players[0].name == name[:NAME_LIMIT]
    assert sorted(it.name for it in home.iterdir() if it.suffix != ".lock") == ["games", "settings.json"]
