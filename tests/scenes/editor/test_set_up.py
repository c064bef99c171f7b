"""From the editor to the set-up, and on to the next evening."""

import pytest

from game.board_files.read_write import classic_board
from game.computer.meter import Meter
from game.games.catalogue import GAMES
from game.system.resources import shipped
from game.ui.widgets import Label
from tests.scenes.editor.hands import open_editor, stamp


def press(driver, *keys):
    for key in keys:
        driver.press(key)


def next_evening(launch, driver, game):
    driver.app.writer.wait()
    again = launch(explain=False)
    again.press(game)
    return again


def carts_in_a_new_game(driver):
    driver.press("start")
    setup = driver.page.tabletop.setup
    return "".join(map("".join, setup.board.in_play(caddy_driver=setup.house_rules["caddy_driver"]))).count(
        "C"
    )


def test_drawn_carts_are_in_the_game_but_do_not_change_the_rules_for_other_boards(launch):
    driver = launch(explain=False)
    open_editor(driver, "popeye", "change")
    driver.press("play")
    assert carts_in_a_new_game(driver) == 2
    driver = next_evening(launch, driver, "popeye")
    assert carts_in_a_new_game(driver) == 2
    driver = next_evening(launch, driver, "popeye")
    press(driver, "board", shipped("boards") / "popeye.yaml", "ok")
    assert carts_in_a_new_game(driver) == 0


def test_drawn_carts_can_be_left_out(launch):
    driver = launch(explain=False)
    open_editor(driver, "popeye", "change")
    press(driver, "play", "options", "caddy_driver", "back", "board")
    driver.wait(1)
    driver.press("ok")
    assert carts_in_a_new_game(driver) == 0


def test_a_board_without_carts_switches_nothing_on(launch):
    driver = launch(explain=False)
    open_editor(driver, "popeye", "change")
    stamp(driver, "rubber", (4, 7), (7, 6))
    press(driver, "play", "start")
    assert not driver.page.tabletop.setup.house_rules["caddy_driver"]


@pytest.mark.parametrize("fate", ["kept", "deleted", "broken"])
def test_the_last_board_is_chosen_again_while_its_file_is_good(launch, home, fate):
    driver, path = launch(explain=False), home / "boards" / "my-vlacek-1.yaml"
    drawn = open_editor(driver, "vlacek", "change").open_draft.board
    press(driver, "play", "start")
    if fate == "deleted":
        path.unlink()
    elif fate == "broken":
        path.write_text("line: [")
    expected = drawn if fate == "kept" else classic_board(GAMES["vlacek"])
    assert next_evening(launch, driver, "vlacek").page.board == expected


def test_each_game_remembers_its_own_shipped_board(launch):
    driver = launch(explain=False)
    press(driver, "popeye", "board", shipped("boards") / "popeye-bedtime.yaml", "ok", "start")
    assert next_evening(launch, driver, "popeye").page.board.name == "Bedtime"
    assert next_evening(launch, driver, "mensch").page.board == classic_board(GAMES["mensch"])


def test_the_chooser_shows_a_file_name_only_for_a_board_written_by_hand(launch, home):
    driver = launch()
    open_editor(driver, "popeye", "change")
    driver.press("play")
    (home / "boards" / "ours.yaml").write_bytes((shipped("boards") / "popeye-bedtime.yaml").read_bytes())
    driver.press("board")
    driver.wait(1)
    labels = [it.text for it in driver.page.widgets if isinstance(it, Label)]
    assert any("My board 1" in it for it in labels)
    assert [it for it in labels if it.endswith(".yaml")] == ["ours.yaml"]


def test_the_meter_plays_by_the_house_rules_of_the_set_up_and_of_the_board(launch, monkeypatch):
    driver, measured = launch(explain=False), []

    def meter(*arguments, house_rules):
        measured.append({name for name, is_on in house_rules.items() if is_on})
        return Meter(*arguments, house_rules=house_rules)

    monkeypatch.setattr("game.scenes.editor.meter_panel.Meter", meter)
    press(driver, "popeye", "board", "make", "change")
    stamp(driver, "rubber", (4, 7), (7, 6))
    assert (measured[0], measured[-1]) == ({"brutus_bars", "caddy_driver"}, {"brutus_bars"})
    driver.app.pages.go_home()
    press(driver, "popeye", "options", "brutus_bars", "back", "board", "make", "change")
    assert measured[-1] == {"caddy_driver"}
