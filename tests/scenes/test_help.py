"""How much the owl helps: it is chosen on the chair, kept everywhere, and never changes by itself."""

from dataclasses import replace

import msgspec
import pytest

from game.family.game_result import result_of
from game.play.players import Player
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.shared.seating.help import change_help
from game.storage import save_file
from game.storage.backup_file import pack, read_backup
from game.storage.kiosk import Kiosk
from game.storage.records import all_records
from tests.driver import Finger, Pad
from tests.seating import make_person
from tests.tables import finish_quickly, play_randomly, session_at, setup_for

OWL = ("help", 0)


def press(driver, *keys):
    for key in keys:
        driver.press(key)


@pytest.mark.parametrize("device", [Finger, Pad])
def test_each_tap_on_the_owl_gives_the_next_level_and_a_computer_has_none(launch, device):
    driver, seen = launch(device), []
    driver.press("mensch")
    for _ in range(3):
        driver.press(OWL)
        seen.append(driver.page.control(OWL).picture)
    assert seen == ["help/some", "help/much", "help/none"]
    assert "The owl helps Red a lot." in driver.speech.words
    assert ("help", 2) not in driver.offered()


def test_a_person_takes_their_help_to_another_chair_evening_and_computer(launch, tmp_path):
    driver = launch()
    driver.press("mensch")
    ida = make_person(driver, "bob")
    press(driver, OWL, OWL, ("chair", 0))
    again = launch()
    press(again, "popeye", ("chair", 3), ("person", ida.id), "start")
    assert again.page.session.setup.help_at(3) == "much"
    (file := tmp_path / "backup").write_bytes(pack(all_records(again.app.home.database), [], {}))
    assert [it.help for it in read_backup(file).records.people] == ["much"]


def test_a_guest_keeps_their_help_and_a_kiosk_forgets_it_after_the_visit(launch):
    press(launch(), "mensch", OWL, "start")
    again = launch()
    press(again, "popeye", "start")
    assert again.page.session.setup.help_at(0) == "some"

    kiosk = launch(Finger, kiosk=Kiosk(idle_seconds=30))
    press(kiosk, "mensch", "more", ("face", "boy"), OWL, "start")
    assert kiosk.page.session.setup.help_at(0) == "some"
    for _ in range(4):
        kiosk.frame(30)
    kiosk.tap((300, 200))
    press(kiosk, "mensch", "start")
    assert kiosk.page.session.setup.help_at(0) == "none"


@pytest.mark.parametrize("is_guest", [True, False])
def test_a_change_during_a_cup_holds_for_its_next_game_and_for_later_games(launch, is_guest):
    driver = launch(speed="instant")
    driver.press("cup")
    if not is_guest:
        make_person(driver, "bob")
    press(driver, "start", "next")
    change_help(driver.app, driver.page.session, 0, "much")
    finish_quickly(driver)
    for keys in (("cup", "next"), ("popeye", "start")):
        press(again := launch(), *keys)
        assert again.page.session.setup.help_at(0) == "much"


@pytest.mark.parametrize(("first", "then"), [("much", "none"), ("none", "some")])
def test_a_saved_game_keeps_the_help_and_its_result_notes_the_most(first, then):
    session = GameSession(setup_for("mensch"))
    session.change_help(0, first)
    play_randomly(session, 150)
    for level in ("much", then):  # Tapping past a level is not playing with it.
        session.change_help(0, level)
    assert session.can_undo
    resumed = save_file.decode(save_file.encode(session)).open()
    assert resumed.setup.help_at(0) == then
    noted = [[it.help for it in result_of(play_randomly(resumed, more), 0).players] for more in (0, 30)]
    assert noted == [[first, "none"], ["much" if first == "much" else then, "none"]]


@pytest.mark.parametrize(("kind", "person", "noted"), [("human", "gran", "none"), ("easy", "ida", "much")])
def test_the_help_that_was_had_goes_only_into_that_persons_result(kind, person, noted):
    child = Player(0, "human", "Red", "Ida", "ida", "bob", help="much")
    session = play_randomly(GameSession(setup_for("vlacek").with_player(child)), 6)
    session.hand_over(Player(0, kind, "Red", "", person, "fox"))
    placing = result_of(play_randomly(session), 0).players[0]
    assert (placing.person, placing.help) == (person, noted)


def test_a_bad_setting_of_a_person_is_refused(launch):
    people = launch().app.people
    ida = people.add("Ida", "bob", "Red")
    with pytest.raises(msgspec.ValidationError, match="help"):
        people.change(ida.id, help="lots")
    with pytest.raises(TypeError, match="hlep"):
        people.change(ida.id, hlep="some")
    assert people.everybody == [ida]


def play_the_last_throw(driver, person, *, wins=True):
    trains = {"0": "1 back" if wins else "9 out", "2": "9 out" if wins else "1 back"}
    start = session_at("vlacek", {"trains": trains}, turn=0 if wins else 2)
    player = driver.app.people.up_to_date(Player(0, "human", "Red", person=person.id))
    session = GameSession(replace(start.setup.with_player(player), real_dice=True), start.match.origin)
    driver.app.pages.go(start_game(driver.app, session))
    for _ in range(2):
        driver.until_asked()
        if not session.match.winners:
            driver.press(("face", 1))
    driver.until(lambda: "rematch" in driver.offered())
    return ("less_help", 0) in driver.offered()


def test_after_three_wins_in_a_row_the_podium_suggests_less_help(launch):
    driver = launch(speed="instant")
    ida = driver.app.people.add("Ida", "bob", "Red")
    driver.app.people.change(ida.id, help="much")
    suggested = [play_the_last_throw(driver, ida, wins=it != 1) for it in range(8)]
    assert suggested == [False, False, False, False, True, False, False, True]
    levels = [driver.app.people.get(ida.id).help]
    for _ in range(3):
        driver.press(("less_help", 0))
        levels.append(driver.app.people.get(ida.id).help)
    assert levels == ["much", "some", "much", "some"]
    driver.press("rematch")
    assert driver.page.session.setup.help_at(0) == "some"
