"""The cup, from the menu to the trophy."""

import random
from collections import Counter
from pathlib import Path

import msgspec
import pygame
import pytest

from game.board_files.read_write import classic_board, write_board
from game.family.cups import Cup
from game.games.catalogue import GAMES
from game.play.players import FACES
from game.scenes.cup.setup import CupSetupPage
from game.scenes.cup.standings import CupPage
from game.scenes.cup.trophy import TrophyPage
from game.scenes.shared.notice import Notice
from game.scenes.shared.table.page import Table
from game.storage.backup_file import pack, read_backup
from game.storage.kiosk import Kiosk
from game.storage.records import all_records
from game.system.resources import shipped
from game.ui import text
from game.ui.drawing import cache
from game.ui.widgets import Label
from tests.driver import Finger, Keyboard, Pad
from tests.learner import moments
from tests.seating import make_person
from tests.sheets.hidden_letters import hide_letters
from tests.tables import finish_quickly, saved_games_of

BOARDS = shipped("boards")
SMALL = {"size": (640, 384), "speed": "instant"}


def press(driver, *keys):
    for key in keys:
        driver.press(key)


def play_a_little(driver, answers=3):
    chance = random.Random(0)
    for _ in range(answers):
        driver.until_asked()
        driver.answer(chance)
    driver.until_asked()
    return driver.page.session


def follow_the_hints(driver):
    """Random golf takes hundreds of turns."""
    table = driver.page
    driver.until_asked()
    while driver.page is table:
        if table.turns.can_hint:
            driver.press("hint")
            driver.until(lambda: table.choices.picker.hinted)
        driver.press(table.focus or "throw")
        driver.until_asked()


def in_the_second_game(launch, device=Finger):
    driver = launch(device, **SMALL)
    press(driver, "cup", "start", "next")
    finish_quickly(driver)
    press(driver, "cup", "next")
    play_a_little(driver)
    return driver


def to_the_trophy(driver):
    while driver.page.standings.next_game:
        driver.press("next")
        finish_quickly(driver)
        driver.press("cup")
    driver.press("next")


def test_four_new_people_play_a_cup_over_two_evenings_by_touch_alone(launch, monkeypatch):
    monkeypatch.setattr(text, "_lines", text._lines)
    monkeypatch.setattr(cache, "_store", cache._Store())
    hide_letters()
    stars = Counter()

    def play_out(driver):
        if driver.page.tabletop.setup.game.name == "popeye":
            follow_the_hints(driver)
        driver.play_to_the_result()
        entrants = driver.page.entrants
        stars.update({it.seat: 5 - it.place for it in entrants})
        driver.press("cup")

    driver = launch(Finger, **SMALL)
    driver.press("cup")
    people = [make_person(driver, face) for face in FACES[1:17:4]]
    press(driver, "start", "next")
    seated = {it.seat: it.person for it in driver.page.tabletop.setup.players}
    assert set(seated.values()) == {it.id for it in people}
    assert driver.page.tabletop.setup.board.name == "Bedtime"
    play_out(driver)
    driver.press("next")
    left = play_a_little(driver)
    driver.post(pygame.QUIT)
    driver.frame()
    assert not driver.app.running

    driver = launch(Finger, **SMALL)
    press(driver, "cup", "next")
    assert (driver.page.tabletop.setup.game.name, driver.page.session.match.position) == (
        "vlacek",
        left.match.position,
    )
    play_out(driver)
    driver.press("next")
    play_out(driver)
    driver.press("next")
    driver.until(driver.offered)
    champions = {seat for seat in stars if stars[seat] == max(stars.values())}
    assert {it.seat for it in driver.page.entrants if it.place == 1} == champions
    press(driver, "menu", "quit")

    driver = launch(Finger, **SMALL)
    press(driver, "album", "cups")
    numbers = [int(it.text) for it in driver.page.widgets if isinstance(it, Label) and it.text.isdigit()]
    assert numbers == sorted(stars.values(), reverse=True)
    driver.press("people")
    for seat, person in seated.items():
        driver.press(("person", person))
        assert "Games: 3." in driver.page.speech
        assert f"Cups won: {int(seat in champions)}." in driver.page.speech
        assert driver.page.control(("sticker", person, "common/cup")).is_earned
        driver.press("back")
    press(driver, "back", "cup")
    assert isinstance(driver.page, CupSetupPage)


@pytest.mark.parametrize("device", [Keyboard, Pad])
def test_keys_and_a_pad_reach_the_trophy_and_the_album(launch, device):
    driver = launch(device, **SMALL)
    press(driver, "cup", "games", ("board", "mensch"), BOARDS / "mensch.yaml", "ok", "ok", "start", "next")
    assert driver.page.tabletop.setup.board == classic_board(driver.page.tabletop.setup.game)
    finish_quickly(driver)
    driver.press("cup")
    to_the_trophy(driver)
    for _ in range(60):  # Presses that run on do not leave the trophy.
        driver.confirm(0)
        driver.frame(0.4)
    assert isinstance(driver.page, TrophyPage)
    driver.until(driver.offered)
    driver.press("album")
    assert sum(key[0] == "cup" for key in driver.offered()) == 1


@pytest.mark.parametrize("loss", ["give_up", "delete"])
def test_a_game_that_is_given_up_or_deleted_begins_again(launch, loss):
    driver = in_the_second_game(launch)
    driver.press("pause")
    if loss == "give_up":
        driver.press("give_up", hold=2)
    else:
        press(driver, "menu", "album", "saved_games")
        driver.press(("delete", saved_games_of(driver)[0].path), hold=2)
        press(driver, "back", "back")
    assert not any(isinstance(key, Path) for key in driver.offered())
    driver.press("cup")
    assert list(driver.page.standings.points) == ["mensch"]
    driver.press("next")
    assert (driver.page.tabletop.setup.game.name, driver.page.session.match.steps) == ("vlacek", [])
    finish_quickly(driver)
    driver.press("cup")
    assert list(driver.page.standings.points) == ["mensch", "vlacek"]


def test_a_game_of_the_cup_counts_when_it_is_continued_from_the_menu(launch):
    driver = in_the_second_game(launch)
    press(driver, "pause", "menu")
    driver.press(next(key for key in driver.offered() if isinstance(key, Path)))
    finish_quickly(driver)
    driver.press("cup")
    assert driver.page.standings.next_game == "popeye"


def test_ending_a_cup_needs_a_hold_and_keeps_its_finished_games(launch):
    driver = in_the_second_game(launch)
    press(driver, "pause", "menu", "cup", "give_up")
    assert isinstance(driver.page, CupPage)
    driver.press("give_up", hold=2)
    driver.press(next(key for key in driver.offered() if isinstance(key, Path)))
    finish_quickly(driver)
    assert "rematch" in driver.offered()
    driver.app.writer.wait()
    driver = launch()
    driver.press("cup")
    assert isinstance(driver.page, CupSetupPage)
    assert [it.game for it in driver.app.home.results.entries.values()] == ["mensch", "vlacek"]


def test_a_cup_outlives_the_ruin_of_the_database(launch, home):
    first = in_the_second_game(launch)
    left, [result] = first.page.session, first.app.home.results.entries.values()
    first.app.writer.wait()
    (home / "family.sqlite").write_bytes(bytes(300))
    driver = launch(**SMALL)
    assert isinstance(driver.page, Notice)
    press(driver, "ok", "cup")
    assert driver.page.standings.points == {"mensch": {it.seat: 5 - it.place for it in result.players}}
    driver.press("next")
    assert driver.page.session.match.position == left.match.position


def test_a_cup_that_is_rebuilt_has_the_players_who_began_it(launch, home):
    first = in_the_second_game(launch)
    players = first.app.home.cups.running.players
    press(first, "pause", "hand_over", ("chair", 0), ("computer", "hard"))
    first.app.writer.wait()
    (home / "family.sqlite").write_bytes(bytes(300))
    assert launch(**SMALL).app.home.cups.running.players == players


def test_a_computer_keeps_standing_in_until_the_guest_returns(launch):
    driver = launch(**SMALL)
    press(driver, "cup", "guest", "start", "next")
    began = driver.page.tabletop.setup.players
    press(driver, "pause", "hand_over", ("chair", 0), ("computer", "easy"))
    finish_quickly(driver)
    press(driver, "cup", "next")
    session = driver.page.session
    assert session.setup.player(0).kind == "easy"
    assert session.setup.players[1:] == began[1:]
    assert session.first_setup.players == began
    press(driver, "pause", "hand_over", ("chair", 0), "return")
    assert session.setup.players == began


def test_people_who_swapped_seats_go_back_to_those_that_hold_their_stars(launch):
    driver = launch(**SMALL)
    driver.press("cup")
    anna, bob = make_person(driver, "bob"), make_person(driver, "boy")
    press(driver, "start", "next")
    began = driver.page.tabletop.setup.players
    easy = ("computer", "easy")
    for seat, successor in ((0, easy), (1, ("person", anna.id)), (0, ("person", bob.id)), (1, easy)):
        press(driver, "pause", "hand_over", ("chair", seat), successor)
        driver.until_asked()
    finish_quickly(driver)
    press(driver, "cup", "next")
    assert driver.page.tabletop.setup.players == began


def test_a_cup_is_not_left_to_the_computers_by_one_hand_over(launch):
    driver = launch(**SMALL)
    press(driver, "cup", "start", "next")
    began = driver.page.tabletop.setup.players
    press(driver, "pause", "hand_over", ("chair", 0), ("computer", "easy"))
    finish_quickly(driver)
    press(driver, "cup", "next")
    assert driver.page.tabletop.setup.players == began


def test_a_stale_page_catches_up_with_another_copy(launch):
    other = in_the_second_game(launch)
    other.app.writer.wait()
    stale = launch(**SMALL)
    stale.press("cup")
    finish_quickly(other)
    other.app.writer.wait()
    stale.press("next")
    assert stale.page.standings.next_game == "popeye"


def test_a_kiosk_plays_a_cup_for_one_visit_and_keeps_nothing(launch, home):
    driver = launch(Finger, kiosk=Kiosk(idle_seconds=30), **SMALL)
    assert "album" not in driver.offered()
    press(driver, "cup", "start")
    to_the_trophy(driver)
    driver.until(driver.offered)
    press(driver, "done", "cup", "start", "next")
    assert isinstance(driver.page, Table)
    for _ in range(4):
        driver.frame(30)
    driver.tap((300, 200))
    driver.press("cup")
    assert isinstance(driver.page, CupSetupPage)
    assert not driver.app.home.results.entries
    assert not home.exists()


@pytest.mark.parametrize("learns", [False, True])
def test_a_new_game_offers_its_lesson_and_then_counts_for_the_cup(launch, learns):
    driver = launch(explain=True, **SMALL)
    press(driver, "cup", "start", "next")
    if learns:
        driver.press("learn")
        while "skip" in driver.offered():
            driver.press("skip")
        for _moment in moments(driver):
            pass
    driver.press("play")
    driver.app.preferences.change(explain=False)
    finish_quickly(driver)
    driver.press("cup")
    assert list(driver.page.standings.points) == ["mensch"]


def test_a_cup_keeps_its_games_and_an_own_board_whose_file_has_gone(launch, home, tmp_path):
    (own := home / "boards" / "ours.yaml").parent.mkdir(parents=True)
    own.write_text("format: 1\ngame: vlacek\nname: Ours\nline: [right 12]\n")
    driver = launch(Finger, **SMALL)
    press(driver, "cup", "games", "mensch", ("board", "vlacek"))
    driver.until(lambda: own in driver.offered())
    press(driver, own, "ok", "ok", "start")
    (backup := tmp_path / "backup").write_bytes(pack(all_records(driver.app.home.database), [], {}))
    assert read_backup(backup).records.cups == (driver.page.cup,)
    own.unlink()

    driver, played = launch(**SMALL), []
    driver.press("cup")
    while driver.page.standings.next_game:
        driver.press("next")
        played.append((driver.page.session.setup.game.name, driver.page.session.setup.board.name))
        finish_quickly(driver)
        driver.press("cup")
    assert played == [("vlacek", "Ours"), ("popeye", "Bedtime")]
    driver.press("next")
    driver.until(driver.offered)
    press(driver, "menu", "cup", "start")
    assert driver.page.cup.games == ("vlacek", "popeye")


def test_the_last_game_cannot_be_left_out(launch):
    driver = launch(**SMALL)
    press(driver, "cup", "games", "mensch", "popeye", "vlacek", "ok", "start")
    assert driver.page.cup.games == ("vlacek",)
    assert "A cup needs at least one game." in driver.speech.words


def test_a_cup_and_a_single_game_leave_each_others_rules_alone(launch):
    driver = launch(**SMALL)
    press(driver, "cup", "options", "mensch/last_piece_waits", "back", "start", "back")
    press(driver, "mensch", "options", "take_back", "real_dice", "back", "start")
    assert driver.page.session.setup.house_rules == {"last_piece_waits": True, "quick_start": False}
    press(driver, "pause", "menu", "cup", "next")
    setup = driver.page.session.setup
    assert setup.house_rules == {"last_piece_waits": False, "quick_start": True}
    assert (setup.take_back, setup.real_dice) == (True, False)


@pytest.mark.parametrize("damage", [{"board": {"name": 1}}, {"house_rules": {"flying": True}}])
def test_a_cup_with_an_unplayable_plan_is_refused(launch, damage):
    press(driver := launch(**SMALL), "cup", "start")
    stored = msgspec.to_builtins(driver.page.cup)
    stored["plans"]["mensch"] |= damage
    with pytest.raises(msgspec.ValidationError, match=r"name|flying"):
        msgspec.json.decode(msgspec.json.encode(stored), type=Cup)


def test_the_ceremony_calls_the_places_from_the_last_and_comes_to_rest(launch):
    driver = launch(**SMALL)
    press(driver, "cup", "guest", "guest", "start")
    while driver.page.standings.next_game:
        driver.press("next")
        finish_quickly(driver)
        driver.press("cup")
    driver.app.preferences.change(speed="normal")
    said = len(driver.speech.words)
    driver.press("next")
    page = driver.page
    driver.until(lambda: not page.needs_frames)
    *calls, drum, last = driver.speech.words[said:]
    places = sorted({it.place for it in page.entrants} - {1}, reverse=True)
    assert (
        [it.split()[0] for it in calls] == [{2: "Second", 3: "Third", 4: "Fourth"}[it] for it in places] != []
    )
    assert all(it.name in calls[places.index(it.place)] for it in page.entrants if it.place > 1)
    assert (drum, last) == ("And the cup goes to…", page.headline)


def test_a_guest_keeps_the_help_that_was_chosen_beside_the_lesson(launch):
    driver = launch(**SMALL, explain=True)
    press(driver, "cup", "start", "next", ("help", 0))
    driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, scancode=0)
    driver.wait(0.5)
    press(driver, "next", "play")
    assert driver.page.session.setup.help_at(0) == "some"


def test_the_next_cup_plays_what_was_drawn_on_its_board_since(launch, home, monkeypatch):
    monkeypatch.setattr("game.scenes.shared.boards.library.was_drawn", lambda path: True)
    golf, own = GAMES["popeye"], home / "boards" / "ours.yaml"
    with_caddy = msgspec.structs.replace(classic_board(golf), name="Ours")
    own.parent.mkdir(parents=True)
    own.write_text(write_board(golf, msgspec.structs.replace(with_caddy, caddy_coasters=())), "utf-8")
    driver = launch(**SMALL)
    press(driver, "cup", "games", ("board", "popeye"))
    driver.until(lambda: own in driver.offered())
    press(driver, own, "ok", "ok", "start")
    assert not driver.page.cup.plans["popeye"].house_rules["caddy_driver"]
    driver.press("give_up", hold=3)
    own.write_text(write_board(golf, with_caddy), "utf-8")
    press(driver, "cup", "start")
    assert driver.page.cup.plans["popeye"].house_rules["caddy_driver"]
