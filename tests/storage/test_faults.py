"""The real program and real files, when things go wrong."""

import json
import random
import shutil
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import structs

from game.app.loop import KeepsFailing
from game.board_files.read_write import read_board
from game.engine.match import Position
from game.games.catalogue import GAMES
from game.games.vlacek.state import Show
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.menu.page import Menu
from game.scenes.shared.notice import Notice
from game.scenes.shared.table.page import Table
from game.storage import disk, error_log, saved_games
from game.storage.save_file import decode, encode
from game.system.resources import shipped
from tests.storage.killing import kill_often
from tests.tables import play_randomly, saved_games_of, session_at, setup_for, sit_down


def shelve(home, session, name="game.jsonl"):
    (home / "games").mkdir(parents=True, exist_ok=True)
    (home / "games" / name).write_bytes(encode(session))
    return home / "games" / name


def half_played(name="mensch", seed=1):
    return play_randomly(GameSession(setup_for(name, seed=seed)), 40)


def resume(driver):
    driver.press(next(key for key in driver.offered() if isinstance(key, Path)))
    driver.until_asked()
    return driver.page.session


def play(driver, answers, seed=0):
    chance = random.Random(seed)
    for _ in range(answers):
        driver.until_asked()
        driver.answer(chance)
    driver.until_asked()
    driver.app.writer.wait()


def saved_positions(home):
    return {decode(path.read_bytes()).position for path in (home / "games").iterdir()}


def messages(driver):
    found = []
    while isinstance(driver.page, Notice):
        found.append(driver.page.message)
        driver.press("ok")
    return found


def test_killed_at_random_moments_it_resumes_at_most_one_action_behind(home):
    assert set(kill_often(home, 5)) <= {0, 1}


def test_a_duel_resumes_with_its_first_hand_still_secret(launch, home):
    session = session_at("vlacek", {"trains": {"0": "2 out", "2": "5 out"}}, 3)
    session.apply(Show("stone"))
    shelve(home, session)
    driver = launch()
    resumed = resume(driver)
    assert driver.page.tabletop.state.duel.hand == "hidden"
    driver.press(("button", Show("paper")))
    driver.until_asked()
    assert resumed.match.steps[2].events[0].hands == ("stone", "paper")


def test_a_game_opens_after_its_board_file_is_gone(launch, home, tmp_path):
    path = Path(shutil.copy(shipped("boards") / "vlacek-bedtime.yaml", tmp_path))
    board = read_board(path, GAMES)[1]
    shelve(home, play_randomly(GameSession(replace(setup_for("vlacek"), board=board)), 8))
    path.unlink()
    assert resume(launch()).setup.board == board


def test_a_new_game_leaves_the_old_one_and_deleting_takes_a_held_button(launch, home):
    old = shelve(home, half_played())
    driver = launch()
    driver.press("mensch")
    driver.press("start")
    play(driver, 2)
    driver.press("pause")
    driver.press("menu")
    driver.press("album")
    driver.press("saved_games")
    for hold, left in ((0, 2), (1.5, 1)):
        driver.press(("delete", old), hold)
        driver.app.writer.wait()
        assert len(saved_positions(home)) == left
    assert not old.exists()


def test_no_finished_game_is_deleted_unasked(launch, home):
    content = encode(play_randomly(GameSession(setup_for("vlacek"))))
    (home / "games").mkdir(parents=True)
    for number in range(60):
        (home / "games" / f"{number}.jsonl").write_bytes(content)
    driver = launch(speed="instant")
    sit_down(driver, GameSession(setup_for("vlacek", ("easy", "easy"))))
    assert len(saved_games_of(driver)) == len(list((home / "games").iterdir())) == 61


@pytest.mark.parametrize(
    "damage", [lambda content: content[:-100], lambda content: content.replace(b'"winners"', b"\x00\xff")]
)
def test_a_damaged_save_resumes_from_what_is_whole_and_is_kept_aside(launch, home, damage):
    session = half_played()
    path = shelve(home, session)
    path.write_bytes(damaged := damage(path.read_bytes()))
    driver = launch()
    driver.press(path)
    assert ["damaged" in it for it in messages(driver)] == [True]
    assert driver.page.session.match.position == session.match.position
    play(driver, 1)
    assert [kept.read_bytes() for kept in (home / "damaged").iterdir()] == [damaged]
    assert saved_positions(home) == {driver.page.session.match.position}


@pytest.mark.parametrize("damage", [lambda it: it.replace(b'"turns":', b'"turns":1'), lambda it: b""])
def test_a_ruined_save_is_kept_aside_with_one_message(launch, home, damage):
    path = shelve(home, half_played())
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert messages(launch()) == [saved_games.RUINED]
    assert [kept.read_bytes() for kept in (home / "damaged").iterdir()] == [damaged]
    assert messages(launch()) == []


@pytest.mark.parametrize(("cut", "speed"), [(-60, "quick"), (0, "normal")])
def test_damaged_settings_are_kept_aside_and_what_can_be_read_stays(launch, home, cut, speed):
    first = launch()
    first.app.preferences.change(speed="quick")
    first.app.writer.wait()
    path = home / "settings.json"
    path.write_bytes(damaged := path.read_bytes()[:cut])
    driver = launch()
    assert len(messages(driver)) == 1
    driver.app.writer.wait()
    assert driver.app.settings.speed == json.loads(path.read_bytes())["speed"] == speed
    assert [kept.read_bytes() for kept in (home / "damaged").iterdir()] == [damaged]


def test_files_from_a_newer_version_are_left_untouched(launch, home):
    game = shelve(home, half_played())
    newer = {
        game: game.read_bytes().replace(b'"format":1', b'"format":2'),
        home / "settings.json": b'{"format": 2}',
    }
    for path, content in newer.items():
        path.write_bytes(content)
    driver = launch()
    assert ["newer" in message for message in messages(driver)] == [True, True]
    driver.press("mensch")
    driver.press("start")
    play(driver, 2)
    assert {path: path.read_bytes() for path in newer} == newer


def signs(driver):
    driver.frame()
    return [widget.text for widget in driver.page.widgets if hasattr(widget, "text")]


def test_on_a_full_disk_play_goes_on_and_saving_resumes_by_itself(launch, home, monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setattr(disk, "RETRY_SECONDS", 0.01)
    shelve(home, session := half_played())
    driver = launch()
    resumed = resume(driver)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        play(driver, 4)
        while_full = signs(driver)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert while_full == ["Not being saved"]
    assert resumed.match.position != session.match.position
    driver.until(lambda: not driver.app.writer.failing, frames=10**7)
    assert signs(driver) == []
    assert saved_positions(home) == {resumed.match.position}


def test_where_no_folder_can_be_made_play_goes_on(launch, home):
    home.write_text("a file in the way")
    driver = launch()
    driver.press("vlacek")
    driver.press("start")
    play(driver, 4)
    assert signs(driver) == ["Not being saved"]


def test_on_a_slow_disk_the_next_action_waits_and_drawing_does_not(launch, monkeypatch):
    disk_is_ready = threading.Event()
    monkeypatch.setattr("os.fsync", lambda file: disk_is_ready.wait())
    driver, session = launch(), GameSession(setup_for("mensch", ("easy", "easy")))
    driver.instant_disk.is_on = False
    driver.app.pages.go(start_game(driver.app, session))
    try:
        driver.wait(5)
        driver.press("pause")
        driver.press("resume")
        assert len(session.match.steps) == 1
    finally:
        disk_is_ready.set()
    driver.instant_disk.is_on = True
    driver.until(lambda: len(session.match.steps) > 3)


def test_two_copies_that_resume_the_same_game_keep_both(launch, home):
    shelve(home, half_played())
    drivers = [launch(), launch()]
    sittings = [resume(driver) for driver in drivers]
    for answers, driver in enumerate(drivers * 2, 1):
        play(driver, answers * 2)
        driver.app.writer.wait()
    assert len(saved_positions(home)) == 2
    assert saved_positions(home) == {session.match.position for session in sittings}


def fail(*arguments):
    raise ZeroDivisionError("x" * 50_000)


def test_a_game_that_keeps_failing_is_kept_and_traps_nobody(launch, home, monkeypatch):
    path = shelve(home, half_played())
    monkeypatch.setattr(Table, "draw_ground", fail)
    monkeypatch.setattr("game.scenes.shared.saved_game_cards.board_picture", fail)
    driver = launch()
    for _ in range(15):
        driver.press(path)
        driver.wait(0.2)
        assert ["Sorry" in message for message in messages(driver)] == [True]
        assert isinstance(driver.page, Menu)
    assert path.exists()
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    assert sum(log.stat().st_size for log in home.glob("errors.log*")) <= 2 * error_log.FILE_LIMIT
    driver.app.failures = 0


def test_a_menu_that_keeps_failing_ends_the_program(launch, monkeypatch):
    driver = launch()
    monkeypatch.setattr(Menu, "update", fail)
    with pytest.raises(KeepsFailing):
        driver.wait(1)
    driver.app.failures = 0


def test_a_game_that_the_disk_has_not_taken_yet_goes_on_where_it_was(launch, home, monkeypatch):
    def full(file):
        raise OSError("no space left")

    shelve(home, half_played())
    driver = launch()
    with monkeypatch.context() as patches:
        patches.setattr("os.fsync", full)
        left = resume(driver)
        play(driver, 4)
        driver.press("pause")
        driver.press("menu")
        resumed = resume(driver)
        assert resumed.match.position == left.match.position
    play(driver, 2)
    assert [decode(path.read_bytes()).position for path in (home / "games").iterdir()] == [
        resumed.match.position
    ]


def test_a_game_without_a_history_can_be_given_up(launch, home):
    played = half_played()
    shelve(home, GameSession(played.setup, played.match.position))
    driver = launch()
    resume(driver)
    driver.press("pause")
    driver.press("give_up", hold=1.5)
    assert not any(isinstance(key, Path) for key in driver.offered())


def test_a_saved_throw_that_a_corrected_rule_leaves_without_a_move_passes(launch, home):
    waiting = session_at("mensch", {"pieces": {"0": ["39", "z19.4", "z29.4", "z9.4"], "2": ["home"] * 4}})
    shelve(home, GameSession(waiting.setup, Position(structs.replace(waiting.match.state, face=6))))
    assert resume(launch()).match.actor == 2
