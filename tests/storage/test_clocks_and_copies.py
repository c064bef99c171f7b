"""Wrong clocks, and two copies of the program on the same files."""

import errno
import json
import os
import shutil
import time
from pathlib import Path

import pytest

from game.play.session import GameSession
from game.scenes.menu.page import Menu
from game.storage.save_file import decode
from tests.paths import SAMPLES
from tests.storage.test_faults import half_played, messages, play, resume, shelve
from tests.tables import play_randomly, saved_games_of, setup_for, sit_down, stored_results

DAY = 86_400


def set_clock(monkeypatch, seconds):
    strftime = time.strftime
    monkeypatch.setattr("time.time", lambda: seconds)
    monkeypatch.setattr("time.strftime", lambda form, when=None: strftime(form, when or time.gmtime(seconds)))


def identities(driver):
    driver.app.writer.wait()
    return [game.save.identity for game in saved_games_of(driver)]


@pytest.mark.parametrize("step", [-DAY, 0], ids=["running backwards", "standing still"])
def test_the_latest_games_come_first_whatever_the_clock_says(launch, home, monkeypatch, step):
    released = shelve(home, play_randomly(GameSession(setup_for("vlacek"))), "vlacek-20991231-000000-0.jsonl")
    os.utime(released, (2**32, 2**32))
    sessions = [play_randomly(GameSession(setup_for("vlacek", ("easy", "easy"), seed))) for seed in range(3)]
    for number, session in enumerate(sessions):
        session.match.rewind(len(session.match.steps) - 1)
        with monkeypatch.context() as patches:
            set_clock(patches, 5 * DAY + number * step)
            driver = launch(speed="instant")
            sit_down(driver, session)
            driver.app.writer.wait()
        for path in (home / "games").iterdir():
            if decode(path.read_bytes()).identity == session.identity:
                os.utime(path, (5 * DAY + number * step,) * 2)
    assert identities(launch())[:3] == [it.identity for it in reversed(sessions)]


def test_continue_offers_the_game_that_either_copy_played_last(launch, home):
    drivers, sessions = [launch(), launch()], [half_played(seed=1), half_played(seed=2)]
    for driver, session in zip(drivers, sessions, strict=True):
        sit_down(driver, session)
    for turn in (0, 1, 0, 1, 0):
        play(drivers[turn], 3)
        for path in (home / "games").iterdir():
            is_last = decode(path.read_bytes()).identity == sessions[turn].identity
            os.utime(path, (0, 0) if is_last else (2**32, 2**32))
        assert resume(launch()).identity == sessions[turn].identity


def test_a_file_time_far_from_today_is_shown_without_failing(launch, home):
    for number, seconds in enumerate((-(2**31), 2**38)):  # The years 1901 and 10680.
        os.utime(shelve(home, half_played(), f"{number}.jsonl"), (seconds, seconds))
    driver = launch()
    driver.press("album")
    driver.press("saved_games")
    assert sum(isinstance(key, Path) for key in driver.offered()) == 2


def nearly_won():
    session = play_randomly(GameSession(setup_for("vlacek")))
    session.match.rewind(len(session.match.steps) - 2)
    return session


def test_a_stale_continue_says_that_the_game_has_ended(launch, home):
    path = shelve(home, nearly_won())
    stale, other = launch(), launch(speed="instant")
    resume(other)
    other.play_to_the_result()
    other.app.writer.wait()
    stale.press(path)
    stale.frame()
    assert messages(stale) == ["This game has already ended in another window."]
    assert isinstance(stale.page, Menu)
    assert not any(isinstance(key, Path) for key in stale.offered())


def test_a_stale_continue_goes_on_where_the_other_copy_stopped(launch, home):
    shelve(home, half_played())
    stale, other = launch(), launch()
    session = resume(other)
    play(other, 5)
    assert resume(stale).match.position == session.match.position


@pytest.mark.parametrize("has_identity", [True, False])
def test_a_game_that_both_copies_finish_counts_once(launch, home, has_identity):
    path = shelve(home, nearly_won())
    if not has_identity:
        path.write_bytes((SAMPLES / "saves-1" / "vlacek-in-a-duel.jsonl").read_bytes())
    drivers = [launch(speed="instant"), launch(speed="instant")]
    assert len({resume(driver).identity for driver in drivers}) == 1
    for driver in drivers:
        driver.play_to_the_result()
        driver.app.writer.wait()
    [result] = launch().app.home.results.entries.values()
    assert tuple(it.seat for it in result.players if it.place == 1) == drivers[0].page.session.match.winners


def test_two_games_with_the_same_seed_count_twice(launch):
    driver = launch(speed="instant")
    for _ in range(2):
        sit_down(driver, nearly_won())
        driver.play_to_the_result()
    driver.app.writer.wait()
    assert len(launch().app.home.results.entries) == 2


@pytest.mark.parametrize("second_game", ["mensch", "popeye"])
def test_house_rules_from_two_copies_both_stay(launch, second_game):
    first, second = launch(), launch()
    rule = {"mensch": "last_piece_waits", "popeye": "brutus_bars"}[second_game]
    expected = {}
    for driver, game, switch in ((first, "popeye", "caddy_driver"), (second, second_game, rule)):
        for key in (game, "options", switch, "back", "start"):
            driver.press(key)
        driver.app.writer.wait()
        expected[game, switch] = driver.page.tabletop.setup.house_rules[switch]
    stored = launch().app.settings.house_rules
    assert {(game, switch): stored[game][switch] for game, switch in expected} == expected


def test_rule_cards_that_two_copies_explained_both_stay(launch):
    for driver, rule_card in ((launch(), "a"), (launch(), "b")):
        driver.app.preferences.change(explained=(rule_card,))
        driver.app.writer.wait()
    assert launch().app.settings.explained == ("a", "b")


def test_the_frozen_samples_with_identities_open_whole(launch, home):
    shutil.copytree(SAMPLES / "saves-1-ordered", home / "games")
    shutil.copy(SAMPLES / "settings-1-counted.json", home / "settings.json")
    driver = launch()
    [game] = saved_games_of(driver)
    assert messages(driver) == []
    assert (game.save.identity, game.save.order, game.modified) == ("5f0c1d2e3a4b6978", 7, 1_790_000_000)
    assert len(game.save.open().match.steps) == 40
    assert [(it.person.name, it.wins) for it in driver.app.home.collections()] == [("Jiří", 1)]


def refuse_locks(monkeypatch, home):
    def flock(descriptor, operation):
        raise OSError(errno.ENOLCK, os.strerror(errno.ENOLCK))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", flock)


def spoil_lock_files(monkeypatch, home):
    for name in (".games.lock", ".settings.json.lock", ".family.sqlite.lock"):
        (home / name).mkdir(parents=True)


@pytest.mark.parametrize("hinder", [refuse_locks, spoil_lock_files])
def test_where_no_lock_can_be_had_everything_is_still_stored(launch, home, monkeypatch, hinder):
    hinder(monkeypatch, home)
    driver, session = launch(speed="instant"), nearly_won()
    driver.app.preferences.change(volume=12)
    sit_down(driver, session)
    driver.play_to_the_result()
    assert identities(launch()) == stored_results(home) == [session.identity]
    assert json.loads((home / "settings.json").read_text())["volume"] == 12
