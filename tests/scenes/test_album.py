"""The album: what a finished game adds to it, and what it never loses."""

import json
from dataclasses import replace
from pathlib import Path

import msgspec
import pygame
import pytest
from msgspec import structs

from game.family.results import GameResult, Placing
from game.family.stickers import all_stickers
from game.games.catalogue import GAMES
from game.play.players import Player, id_for_name
from game.play.session import GameSession
from game.puzzles.progress import Solved
from game.scenes.replay.page import Replay
from game.scenes.result.page import Result
from game.scenes.setup.page import SetupPage
from game.scenes.shared.podium.earned_stickers import stickers_for_puzzle
from game.ui.widgets import Picture
from tests.driver import Finger, Keyboard, Pad
from tests.paths import SAMPLES
from tests.tables import finish_quickly, saved_games_of, setup_for, sit_down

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
    driver.until(lambda: len(driver.app.home.results.entries) == 2)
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
    assert [it.person for it in driver.app.home.results.entries[session.identity].players] == ["", "anna"]


def test_one_name_on_two_seats_of_a_released_game_counts_once(launch, home):
    twins = (Player(0, "human", "Red", "Anna"), Player(2, "human", "Blue", "Anna"))
    home.mkdir()
    (home / "settings.json").write_bytes(msgspec.json.encode({"format": 1, "players": twins, "tally": {}}))
    driver = launch(speed="instant")
    driver.press("vlacek")
    assert [bool(it.person) for it in driver.page.seating.table] == [True, False]
    finish(driver, players=twins)
    assert "Games: 1. Wins: 1." in pages(driver)["Anna"]


def test_a_renamed_person_keeps_the_page_and_a_removed_one_has_none(launch):
    driver = launch(speed="instant")
    people = driver.app.people
    one, two = people.add("Anna", "fox", "Red"), people.add("Ben", "owl", "Blue")
    finish(driver, players=(structs.replace(ANNA, person=one.id), structs.replace(BEN, person=two.id)))
    people.change(one.id, name="Anička")
    people.change(two.id, removed=True)
    shown = pages(driver)
    assert list(shown) == ["Anička"]
    assert "Games: 1." in shown["Anička"]


def test_a_record_has_its_replay_until_that_game_is_deleted(launch):
    driver = launch(speed="instant")
    first, _equal = finish(driver), finish(driver)
    for key in ("menu", "album", "records", ("record", "common/sixes")):
        driver.press(key)
    assert isinstance(driver.page, Replay)
    assert driver.page.session.identity == first.identity

    driver.press("back")
    driver.press("saved_games")
    driver.press(("delete", saved_games_of(driver)[-1].path), hold=2)
    driver.press("back")
    driver.press(("record", "common/sixes"))
    assert driver.page.tab == "records"


def test_a_finished_game_shows_who_won_it(launch):
    driver = launch(speed="instant")
    winner = finish(driver).match.winners[0]
    for key in ("menu", "album", "saved_games"):
        driver.press(key)
    card = next(it for it in driver.page.controls if isinstance(it.key, Path))
    assert f"{(ANNA, None, BEN)[winner].name} wins!" in card.words
    pictures = {it.name: it.rect for it in driver.page.widgets if isinstance(it, Picture)}
    assert pictures["common/crown"].centerx == pictures[f"faces/{(ANNA, None, BEN)[winner].face}"].centerx


@pytest.mark.parametrize("device", [Finger, Keyboard, Pad])
def test_a_person_who_was_removed_by_mistake_comes_back_with_their_page(launch, device):
    driver = launch(device, speed="instant")
    finish(driver, players=(ANNA, Player(2, "human", "Green", face="cat")))
    before = pages(driver)
    for key in ("back", "vlacek", "people", ("person", "anna")):
        driver.press(key)
    driver.press("remove", hold=2)
    assert pages(launch()) == {}
    driver = launch(device)
    for key in ("vlacek", "people", ("removed", "anna")):
        driver.press(key)
    assert ("person", "anna") in driver.offered()
    assert pages(launch()) == before


def test_the_page_of_a_mere_colour_can_be_removed_and_a_first_table_keeps_its_guest(launch):
    driver = launch(speed="instant")
    finish(driver, players=setup_for("mensch").players)
    assert list(pages(driver)) == ["Red", "Blue"]
    for key in ("back", "mensch", "people", ("person", id_for_name("Red"))):
        driver.press(key)
    driver.press("remove", hold=2)

    driver = launch()
    assert list(pages(driver)) == ["Blue"]
    driver.app.pages.go(SetupPage(driver.app, GAMES["mensch"]))
    assert [it.kind for it in driver.page.seating.table] == ["human", "easy"]


def test_the_podium_promises_no_stickers_to_a_colour_that_was_removed(launch):
    driver = launch(speed="instant")
    finish(driver, players=(Player(0, "human", "Red"), Player(2, "human", "Blue", face="cat")))
    driver.app.people.change(id_for_name("Red"), removed=True)
    finish(driver, seed=2, players=setup_for("mensch").players)
    driver.press("stickers")
    assert {key[1] for key in driver.offered() if key[0] == "sticker"} == {2}


def test_people_who_tie_share_a_record_until_it_is_beaten(launch):
    driver = launch()
    faces = {"Anna": "fox", "Ben": "owl", "Cyril": "cat"}
    people = [driver.app.people.add(name, face, "Red") for name, face in faces.items()]
    for game, (sixes, words) in enumerate((((4, 4, 4), "Anna, Ben, Cyril: 4"), ((1, 5, 4), "Ben: 5"))):
        placings = tuple(
            Placing(seat, "human", "Red", person=it.id, place=1, scores={"common/sixes": sixes[seat]})
            for seat, it in enumerate(people)
        )
        driver.app.home.results.add(GameResult(str(game), "vlacek", placings))
        for key in ("album", "records"):
            driver.press(key)
        assert f"game. {words}" in driver.page.control(("record", "common/sixes")).words
        shown = {it.name for it in driver.page.widgets if isinstance(it, Picture) and "faces/" in it.name}
        assert shown == {f"faces/{face}" for name, face in faces.items() if name in words}
        driver.press("back")


def test_puzzles_bring_stickers_and_a_page_shows_twelve_with_the_earned_ones_first(launch):
    driver, new = launch(Finger), {}
    ida = driver.app.people.add("Ida", "bob", "Red")
    for count in range(1, 22):
        driver.app.home.puzzles.add(Solved(ida.id, str(count), "mensch", 1, True))
        new |= {it.name: count for it in stickers_for_puzzle(driver.app, ida.id)}
    assert new == {"common/puzzles_1": 1, "common/puzzles_20": 20}
    driver.press("album")
    driver.press(("person", ida.id))
    spots = []
    while len(spots) < len(all_stickers()):
        shown = [it for it in driver.page.controls if it.key[0] == "sticker"]
        assert 0 < len(shown) <= 12
        spots += shown
        driver.press("later")
    assert {it.sticker for it in spots} == set(all_stickers())
    assert (
        [it.sticker.name for it in spots if it.is_earned]
        == [it.sticker.name for it in spots[:2]]
        == list(new)
    )
