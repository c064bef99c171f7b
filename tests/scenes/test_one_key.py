"""A whole evening with a single key, as with a switch."""

from game.scenes.album.page import Album
from game.scenes.menu.page import Menu
from game.scenes.shared.podium.page import PodiumPage
from game.scenes.shared.table.page import Table
from tests.driver import Keyboard


def press_until(driver, is_done):
    """It presses again and again, and only rests on a podium. Returns the kinds of page that it met."""
    met = []
    driver.stop_drawing()
    for _ in range(3000):
        met.append(type(driver.page))
        if is_done(met):
            return met
        driver.wait(2.6 if isinstance(driver.page, PodiumPage) else 0.4)
        driver.confirm(0)
    raise AssertionError(f"stuck on {met[-1].__name__}")


def test_from_the_first_start_through_the_lesson_and_a_game_to_the_rematch(launch):
    driver = launch(Keyboard, explain=True, speed="instant")
    results = driver.app.home.results
    press_until(
        driver, lambda met: results.entries and met[-1] is Table and not driver.page.session.match.winners
    )
    assert "mensch/lesson" in driver.app.settings.explained
    assert len(results.entries) == 1


def test_two_people_play_a_cup_to_its_trophy_and_get_back_to_the_menu(launch):
    driver = launch(Keyboard, speed="instant")
    for key in ("cup", ("chair", 2), "guest", "start"):
        driver.press(key)
    met = press_until(driver, lambda met: met[-1] is Menu)
    assert Album in met
    assert [it.game for it in driver.app.home.results.entries.values()] == [
        "mensch",
        "vlacek",
        "popeye",
        "cup",
    ]


def test_with_the_owl_one_key_plays_sensible_golf(launch):
    """Without it, the key takes whichever move comes first, and such a game lasts some 400 turns."""
    driver = launch(Keyboard, speed="instant")
    for key in ("popeye", ("chair", 2), "guest", *[("help", 0), ("help", 2)] * 2, "start"):
        driver.press(key)
    match = driver.page.session.match
    press_until(driver, lambda met: match.winners)
    assert match.position.turns < 80
