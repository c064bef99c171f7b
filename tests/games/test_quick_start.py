"""The house rule that spares the wait for the first 6."""

import json

import pytest

from game.board_files.read_write import classic_board
from game.engine.actions import FACES, Throw
from game.engine.chance import Lots
from game.games.catalogue import GAMES
from game.games.mensch.board import HOME
from game.games.mensch.state import Move
from game.play.session import GameSession
from game.storage import save_file
from game.system.resources import shipped
from tests.tables import setup_for, sit_down


def first_throw(name, face):
    rules = GAMES[name].make_rules(classic_board(GAMES[name]), (0, 2), {"quick_start": True})
    return rules, rules.apply(rules.set_up(Lots(0))[0], Throw((face,)))[0]


@pytest.mark.parametrize("face", FACES)
def test_the_first_pawn_walks_with_any_number_and_the_others_need_a_six(face):
    rules, state = first_throw("mensch", face)
    assert state.pieces == ((HOME, HOME, HOME, 0), (), (HOME, HOME, HOME, 20), ())
    assert set(rules.choices(state)) == {Move(0, face)} | ({Move(HOME, 0)} if face == 6 else set())


@pytest.mark.parametrize("face", FACES)
def test_a_train_drives_its_first_throw(face):
    assert first_throw("vlacek", face)[1].train(0).square == face


@pytest.mark.parametrize("name", ["mensch", "vlacek"])
@pytest.mark.parametrize("is_on", [False, True])
def test_a_save_keeps_the_rule(name, is_on):
    content = save_file.encode(GameSession(setup_for(name, ("human",) * 2, rules={"quick_start": is_on})))
    assert json.loads(content.splitlines()[0])["data"]["house_rules"]["quick_start"] == is_on
    assert save_file.decode(content).setup.rules.quick_start == is_on


@pytest.mark.parametrize("is_on", [False, True])
def test_the_table_asks_for_a_six_only_without_the_rule(launch, is_on):
    setup = setup_for("vlacek", ("human",) * 2, rules={"quick_start": is_on})
    table = sit_down(launch(), GameSession(setup))
    assert (table.view.throw_prompt(table.tabletop.state) == "Throw a 6 to set off") != is_on


@pytest.mark.parametrize("name", ["mensch", "vlacek"])
def test_the_window_has_it_on_for_the_bedtime_board_only(launch, name):
    driver, seen = launch(), []
    for file, *more in (("-bedtime",), ("",), ("-bedtime", "options", "quick_start", "back")):
        for key in (name, "board", shipped("boards") / f"{name}{file}.yaml", "ok", *more, "start"):
            driver.press(key)
        seen.append(driver.page.session.setup.rules.quick_start)
        driver.app.pages.go_home()
    assert seen == [True, False, False]
