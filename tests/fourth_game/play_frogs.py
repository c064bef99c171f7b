"""Tests that need Frogs in the catalogue. `test_fourth_game.py` runs them in a copy of the project."""

import json
import random
from itertools import combinations

import pytest

from game.cli import main
from game.games.catalogue import GAMES
from game.i18n import _
from game.scenes.replay.page import Replay
from game.storage.kiosk import Kiosk
from game.system.resources import shipped
from game.ui import text
from game.ui.drawing.layout import TOUCH
from game.ui.widgets import Label

BOARD = str(shipped("boards") / "frogs.yaml")


def words(driver):
    return [widget.text for widget in driver.page.widgets if isinstance(widget, Label)]


def play_until_there_is_a_choice(driver):
    chance = random.Random(1)
    driver.until_asked()
    while "hint" not in driver.offered() or not driver.page.control("hint").enabled:
        driver.answer(chance)
        driver.until_asked()


def test_from_the_menu_to_the_result_and_its_replay(launch):
    driver = launch(speed="instant", explain=True)
    for key in ("frogs", ("computer", "hard"), "start"):
        driver.press(key)
    driver.play_to_the_result()
    session = driver.page.session
    assert [player.kind for player in session.setup.players] == ["human", "hard"]
    driver.press("details")
    assert "On pad 16" in words(driver)

    assert "counts" not in driver.offered()
    driver.press("dice")
    assert any("average" in it for it in words(driver))
    driver.press("race")
    assert "On pad 16" in words(driver)

    driver.press("replay")
    replay = driver.page
    assert isinstance(replay, Replay)
    driver.until(lambda: replay.tabletop.state == session.match.state)


def test_make_my_own_copies_the_file_for_want_of_an_editor(launch, home):
    driver = launch()
    for key in ("frogs", "board", "make"):
        driver.press(key)
    assert driver.page.file.path == home / "boards" / "my-frogs-1.yaml"
    assert driver.page.file.board.name == "My board 1"


def test_a_game_is_resumed_after_a_restart_and_gives_a_hint(launch, home):
    driver = launch(speed="instant")
    driver.press("frogs")
    driver.press("start")
    play_until_there_is_a_choice(driver)
    steps = driver.page.session.match.steps
    driver.app.shut_down()

    driver = launch(speed="instant")
    driver.press(next(home.glob("games/frogs-*")))
    driver.until_asked()
    table = driver.page
    assert table.session.match.steps == steps
    driver.press("hint")
    driver.until(lambda: table.choices.picker.hinted)
    short, far = table.session.match.legal_actions
    assert table.choices.picker.hinted.action == (
        short if far.target in table.tabletop.setup.board.gaps else far
    )


def test_the_rules_are_translated_and_learn_shows_them_for_want_of_a_lesson(launch):
    driver = launch(speed="instant", language="de")
    driver.press("frogs")
    driver.press("rules")
    assert "Über den Teich" in words(driver)
    driver.press("back")
    driver.press("learn")
    assert "Über den Teich" in words(driver)


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_the_menu_has_room_for_four_boxes_and_their_words(launch, monkeypatch, size):
    shown, fit = {}, text.fit

    def watched_fit(words, *more):
        shown[words], fitted_size = fit(words, *more)
        return shown[words], fitted_size

    monkeypatch.setattr(text, "fit", watched_fit)
    page = launch(size=size, language="de", large_text=True).page
    for game in GAMES.values():
        assert [" ".join(shown[it]) for it in (game.title, _(game.tagline))] == [game.title, _(game.tagline)]
    boxes = [page.control(name).rect for name in GAMES]
    assert len(boxes) >= 4
    assert all(page.screen.rect.contains(box) and min(box.size) > 2 * TOUCH for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_it_needs_no_puzzles(launch):
    assert "workshop" not in launch(kiosk=Kiosk(games=("frogs",))).offered()
    driver = launch(kiosk=Kiosk(games=("frogs", "popeye")))
    driver.press("workshop")
    driver.press(driver.page.focus)
    assert driver.page.session.setup.game.name == "popeye"


def test_check(capsys):
    assert main(["check", BOARD]) == 0
    assert capsys.readouterr().out == "Frogs – Village pond\nThis board has no mistakes.\n"


def test_simulate(capsys):
    call = ["simulate", "frogs", "--players", "easy,normal,hard", "--games", "6", "--jobs", "1", "--json"]
    assert main(call) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["unfinished"]) == (6, 0)


@pytest.mark.parametrize(("name", "signature"), [("pond.pdf", b"%PDF"), ("pond.png", b"\x89PNG")])
def test_print(tmp_path, name, signature):
    assert main(["print", BOARD, "--out", str(tmp_path / name)]) == 0
    assert (tmp_path / name).read_bytes().startswith(signature)
