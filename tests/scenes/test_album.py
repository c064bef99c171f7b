"""The album: what a finished game adds to it, and what it never loses."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import msgspec
import pygame
import pytest
from msgspec import structs

from game.catalogue import GAMES
from game.game_session import GameSession, Player
from game.people import Person, id_for_name
from game.scenes.keeping_results import new_stickers
from game.scenes.replay import Replay
from game.scenes.result import Result
from game.scenes.setup.page import SetupPage
from game.store import saved_games
from game.ui.widgets import Picture
from tests.driver import Finger, Keyboard, Pad
from tests.tables import finish_quickly, play_randomly, setup_for, sit_down

SAMPLES = Path(__file__).parents[1] / "samples"
ANNA, BEN = Player(0, "human", "Red", "Anna", "anna", "fox"), Player(2, "human", "Blue", "Ben", "ben", "owl")


def finish(driver, seed=1, players=(ANNA, BEN)):
    session = GameSession(replace(setup_for("vlacek", seed=seed), players=players))
    sit_down(driver, session)
    finish_quickly(driver)
    return session


def pages(driver):
    """What is read out for each person, leafing from the menu through the whole album."""
    driver.app.pages.go_home()
    driver.press("album")
    words = {}
    while new := {
        it.key: it.words for it in driver.page.controls if it.key[0] == "person" and it.key not in words
    }:
        words |= new
        if "later" in driver.offered():
            driver.press("later")
    return {it.partition(". ")[0]: it for it in words.values()}


@pytest.mark.parametrize("people_exist", [False, True])
def test_every_name_and_number_of_the_released_tally_is_there(launch, home, people_exist):
    settings = json.loads((SAMPLES / "settings-1.json").read_bytes())
    settings["tally"] |= {f"Child {it}": it for it in range(20)}
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(settings))
    if people_exist:
        (home / "people.json").write_text('{"format": 1, "people": []}')
    driver = launch(language="en", speed="instant")
    shown = pages(driver)
    assert shown.keys() == settings["tally"].keys()
    assert all(f"Wins: {wins}." in shown[name] for name, wins in settings["tally"].items())
    session = finish(driver, players=(Player(0, "human", "Pink", "Žofie"), Player(2, "human", "Red")))
    assert f"Games: 4. Wins: {3 + (session.match.winners == (0,))}." in pages(driver)["Žofie"]


@pytest.mark.parametrize("device", [Finger, Keyboard, Pad])
def test_a_sticker_is_new_once_and_is_then_in_the_album(launch, device):
    driver = launch(device, speed="instant")
    finish(driver)
    assert "Something new for the album" in driver.page.speech
    driver.press("stickers")
    new = {key for key in driver.offered() if key[:2] == ("sticker", 0)}
    driver.press(("sticker", 0, "common/first_game"))
    assert driver.page.speech == "Welcome! Play a game to its end."
    finish(driver)
    assert "stickers" not in driver.offered()
    for key in ("menu", "album", ("person", "anna")):
        driver.press(key)
    earned = {it.key[2] for it in driver.page.controls if it.key[0] == "sticker" and it.is_earned}
    assert earned == {key[2] for key in new}
    driver.press(("sticker", "anna", "common/cup"))
    assert driver.page.speech == "Still to come. Play a cup to its end."


def test_stickers_land_on_the_podium_without_holding_its_buttons_back(launch):
    driver = launch()
    finish(driver)
    assert driver.page.needs_frames
    early = pygame.image.tobytes(driver.app.display.surface, "RGB")
    driver.until(lambda: not driver.page.needs_frames)
    assert isinstance(driver.page, Result)
    assert pygame.image.tobytes(driver.app.display.surface, "RGB") != early


def test_guests_and_computers_collect_nothing_but_a_stand_in_does(launch):
    driver = launch(speed="instant")
    stand_in = structs.replace(ANNA, kind="easy", character="pip")
    finish(driver, players=(stand_in, Player(1, "human", "Green", face="cat"), Player(2, "easy", "Blue")))
    shown = pages(driver)
    assert list(shown) == ["Anna"]
    assert "Games: 1." in shown["Anna"]


def test_the_podium_the_saved_game_and_the_album_give_a_stand_ins_win_to_the_same_person(launch):
    driver = launch(speed="instant")
    stand_ins = tuple(structs.replace(it, kind="easy", character="pip") for it in (ANNA, BEN))
    sit_down(driver, session := GameSession(replace(setup_for("vlacek"), players=stand_ins)))
    driver.until(lambda: isinstance(driver.page, Result))
    name = {0: "Anna", 2: "Ben"}[session.match.winners[0]]
    assert driver.page.entrants[0].name == name
    driver.until(driver.offered)
    driver.press("rematch")
    driver.until(lambda: len(driver.app.results.entries) == 2)
    assert "Games: 1. Wins: 1." in pages(driver)[name]
    driver.press("saved_games")
    cards = [it.words for it in driver.page.controls if isinstance(it.key, Path)]
    assert [f"{name} wins!" in it for it in cards] == [False, True]


def test_a_person_who_left_two_seats_to_computers_is_counted_at_the_last(launch):
    driver = launch(speed="instant")
    session = GameSession(replace(setup_for("vlacek"), players=(ANNA, BEN)))
    moved = structs.replace(ANNA, seat=2, colour="Blue")
    for player in (structs.replace(ANNA, kind="easy"), moved, structs.replace(moved, kind="easy")):
        session.hand_over(player)
    sit_down(driver, session)
    driver.until(lambda: isinstance(driver.page, Result))
    assert [it.person for it in driver.app.results.entries[session.identity].players] == ["", "anna"]


def test_one_name_on_two_seats_of_a_released_game_counts_once(launch, home):
    twins = (Player(0, "human", "Red", "Anna"), Player(2, "human", "Blue", "Anna"))
    home.mkdir()
    (home / "settings.json").write_bytes(msgspec.json.encode({"format": 1, "players": twins}))
    driver = launch(speed="instant")
    driver.press("vlacek")
    assert [bool(it.person) for it in driver.page.seating.table] == [True, False]
    finish(driver, players=twins)
    assert "Games: 1. Wins: 1." in pages(driver)["Anna"]


def test_a_person_is_still_known_after_an_evening_with_the_version_without_people(launch, home):
    app = launch().app
    anna = app.people.add("Anna", "fox", "Red")
    app.writer.wait()
    players = (Player(0, "human", "Red", "Anna"), Player(2, "easy", "Blue"))
    settings = {"format": 1, "players": players, "tally": {"Anna": 2}}
    (home / "settings.json").write_bytes(msgspec.json.encode(settings))
    driver = launch()
    driver.press("album")
    assert [(it.person, it.wins) for it in driver.page.collections] == [(anna, 2)]
    driver.press("back")
    driver.press("vlacek")
    assert driver.page.seating.seat_of(anna) == 0


def test_a_renamed_person_keeps_the_page_and_a_removed_one_has_none(launch):
    driver = launch(speed="instant")
    people = driver.app.people
    one, two = people.add("Anna", "fox", "Red"), people.add("Ben", "owl", "Blue")
    finish(driver, players=(structs.replace(ANNA, person=one.id), structs.replace(BEN, person=two.id)))
    people.change(one.id, name="Anička")
    people.remove(two.id)
    shown = pages(driver)
    assert list(shown) == ["Anička"]
    assert "Games: 1." in shown["Anička"]


def test_a_record_keeps_its_replay_when_old_games_are_tidied_away(launch, monkeypatch):
    monkeypatch.setattr(saved_games, "FINISHED_KEPT", 1)
    driver = launch(speed="instant")
    first, *_equal, last = (finish(driver) for _ in range(3))
    assert {it.save.identity for it in driver.app.saved_games.games()} == {first.identity, last.identity}
    for key in ("menu", "album", "records", ("record", "common/sixes")):
        driver.press(key)
    assert isinstance(driver.page, Replay)
    assert driver.page._session.identity == first.identity

    driver.press("back")
    driver.press("saved_games")
    driver.press(("delete", driver.app.saved_games.games()[-1].path), hold=2)
    driver.press("back")
    driver.press(("record", "common/sixes"))
    assert driver.page.tab == "records"


def test_nothing_is_tidied_away_while_the_records_cannot_be_read(launch, home, monkeypatch):
    monkeypatch.setattr(saved_games, "FINISHED_KEPT", 1)
    home.mkdir()
    (home / "results.json").write_text('{"format": 2}')
    driver = launch(speed="instant")
    for _ in range(3):
        finish(driver)
    assert len(driver.app.saved_games.games()) == 3


def test_a_finished_game_shows_who_won_it(launch):
    driver = launch(speed="instant")
    winner = finish(driver).match.winners[0]
    for key in ("menu", "album", "saved_games"):
        driver.press(key)
    card = next(it for it in driver.page.controls if isinstance(it.key, Path))
    assert f"{(ANNA, None, BEN)[winner].name} wins!" in card.words
    pictures = {it.name: it.rect for it in driver.page.widgets if isinstance(it, Picture)}
    assert pictures["common/crown"].centerx == pictures[f"faces/{(ANNA, None, BEN)[winner].face}"].centerx


def test_a_game_that_is_in_the_tally_does_not_count_again(launch, home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1-counted.json", home / "settings.json")
    driver = launch(speed="instant")
    sit_down(driver, play_randomly(GameSession(setup_for("vlacek"), identity="0a1b2c3d4e5f6071"), 10))
    finish_quickly(driver)
    assert not driver.app.results.entries


def test_the_menu_reads_neither_results_nor_people(launch, home):
    home.mkdir()
    for name in ("results.json", "people.json"):
        (home / name).write_text("Reading this would bring a notice.")
    driver = launch()
    driver.wait(1)
    assert "album" in driver.offered()
    driver.press("album")
    assert "damaged" in driver.page.speech


def test_the_page_of_a_mere_colour_can_be_removed_and_a_first_table_keeps_its_guest(launch):
    driver = launch(speed="instant")
    finish(driver, players=setup_for("mensch").players)
    assert list(pages(driver)) == ["Red", "Blue"]
    driver.press(next(it for it in driver.offered() if it[0] == "person"))
    driver.press("remove", hold=2)
    assert [it.person.colour for it in driver.page.collections] == ["Blue"]
    driver.app.writer.wait()

    driver = launch()
    assert list(pages(driver)) == ["Blue"]
    driver.app.pages.go(SetupPage(driver.app, GAMES["mensch"]))
    assert [it.kind for it in driver.page.seating.table] == ["human", "easy"]


def test_the_podium_promises_no_stickers_to_a_colour_that_was_removed(launch):
    driver = launch(speed="instant")
    driver.app.people.remove_unlisted(Person(id_for_name("Red"), "", "", "Red"))
    session = finish(driver, players=setup_for("mensch").players)
    assert [session.setup.player(seat).colour for seat in new_stickers(driver.app, session.identity)] == [
        "Blue"
    ]
