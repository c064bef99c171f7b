"""How long a game takes, on the boxes and the boards."""

import pytest

from game.games.catalogue import GAMES
from game.scenes.shared.playing_time import TimeTag, estimate_for, fingerprint, stored_times
from game.system.folders import boards_folder
from tests.playing_times import measure, shipped_boards


def tags(driver):
    return [it.estimate.minutes for it in driver.page.widgets if isinstance(it, TimeTag)]


@pytest.mark.parametrize("name", stored_times())
def test_the_stored_times_are_those_of_the_shipped_boards(name):
    stored, boards = stored_times()[name], shipped_boards(GAMES[name])
    advice = "run python -m tests.playing_times"
    assert list(stored) == list(map(fingerprint, boards)), advice
    for board, minutes in zip(boards, stored.values(), strict=True):
        assert measure(GAMES[name], board, games=20) == pytest.approx(minutes, rel=0.25, abs=1), advice


def test_a_box_names_its_time_and_the_age_that_its_leaflet_gives(launch):
    page = launch().page
    few, many = next(iter(stored_times()["mensch"].values()))
    assert f"{few} to {many} minutes. From age 5." in page.control("mensch").words
    assert "minutes" in page.control("vlacek").words
    assert "age" not in page.control("vlacek").words


def test_an_own_board_is_measured_while_its_card_is_shown(launch):
    estimate_for.cache_clear()
    boards_folder().mkdir(parents=True)
    (boards_folder() / "long.yaml").write_text("format: 1\ngame: vlacek\nname: Long\nline: [right 90]\n")
    driver = launch()
    driver.press("vlacek")
    driver.press("board")
    driver.until(lambda: not driver.page.needs_frames)
    *shipped, own = tags(driver)
    assert shipped == list(stored_times()["vlacek"].values())
    assert own[1] > own[0] > shipped[0][0]
    driver.press(boards_folder() / "long.yaml")
    driver.press("ok")
    assert tags(driver) == [own]
