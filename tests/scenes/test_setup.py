import shutil

import pygame
import pytest

from game.play.appearance import face_of, name_of
from game.play.players import FACES, NAME_LIMIT
from game.storage.kiosk import Kiosk
from tests.driver import Finger, Keyboard, Pad
from tests.paths import SAMPLES
from tests.seating import make_person
from tests.tables import saved_games_of


def started(driver):
    driver.press("start")
    return driver.page.tabletop.setup


def set_up(launch, *device, **options):
    driver = launch(*device, **options)
    driver.press("mensch")
    return driver


def press(driver, *keys):
    for key in keys:
        driver.press(key)


@pytest.mark.parametrize("device", [Finger, Keyboard, Pad])
def test_four_people_are_made_without_a_letter_and_play_again_after_two_taps(launch, device):
    driver = set_up(launch, device)
    wishes = [("pigtails", "Pink"), ("beard", "Red"), ("granny", "Purple"), ("fox", "Green")]
    made = [make_person(driver, *wish) for wish in wishes]
    players = started(driver).players
    assert {(it.face, it.colour) for it in players} == set(wishes)
    assert {it.person for it in players} == {it.id for it in made}
    driver.app.writer.wait()
    assert started(set_up(launch, device)).players == players


def test_a_first_table_is_for_one_person_and_the_easy_computer(launch):
    assert [it.kind for it in started(set_up(launch)).players] == ["human", "easy"]


def test_the_first_computer_keeps_its_chair_until_a_fourth_person_needs_it(launch):
    driver = set_up(launch)
    tables = []
    for face in ("boy", "cat", "granny", "fox"):
        make_person(driver, face)
        kinds = [it.kind for it in driver.page.seating.table]
        tables.append((kinds.count("human"), kinds.count("easy")))
    assert tables == [(1, 1), (2, 1), (3, 1), (4, 0)]


@pytest.mark.parametrize("first", [[], ["boy"]])
def test_last_times_computer_and_guest_get_up_for_four_people(launch, first):
    driver = set_up(launch)
    for face in first:
        make_person(driver, face)
    started(driver)
    press(driver, "pause", "menu", "mensch")
    for face in ("cat", "granny", "fox", "bob")[len(first) :]:
        make_person(driver, face)
    assert {it.person for it in started(driver).players} == {it.id for it in driver.app.people.everybody}


def test_a_guest_who_has_just_sat_down_keeps_the_chair(launch):
    driver = set_up(launch)
    press(driver, ("chair", 0), *["guest"] * 4)
    make_person(driver, "boy")
    assert [(it.kind, it.person) for it in started(driver).players] == [("human", "")] * 4


def test_one_tap_takes_somebody_out_and_they_stay_on_offer(launch):
    driver = set_up(launch)
    anna = make_person(driver, "bob", name="anna")
    driver.press(("chair", 2))
    make_person(driver, "boy", name="bob")
    driver.press(("chair", 0))
    assert "start" not in driver.offered()
    driver.press("guest")
    assert [it.name for it in started(driver).players] == ["", "Bob"]
    driver.app.writer.wait()

    again = set_up(launch)
    press(again, ("chair", 3), ("person", anna.id))
    assert again.page.seating.players[3].name == "Anna"
    again.press(("person", anna.id))
    assert started(again).rules.seats == (0, 2)


def test_a_fifth_computer_finds_no_chair_and_equal_computers_can_be_told_apart(launch):
    driver = set_up(launch)
    press(driver, *[("computer", "hard")] * 3, ("computer", "easy"))
    players = started(driver).players
    assert [it.kind for it in players] == ["human", "hard", "hard", "hard"]
    assert len(set(map(name_of, players))) == len(set(map(face_of, players))) == 4


def test_a_favourite_colour_is_taken_from_a_guest_but_not_from_a_person(launch):
    driver = set_up(launch)
    press(driver, "guest", ("chair", 2))
    make_person(driver, "boy", "Green")
    make_person(driver, "cat", "Green")
    assert [(it.face, it.colour) for it in started(driver).players if it.person] == [
        ("boy", "Green"),
        ("cat", "Blue"),
    ]


def test_colours_that_are_chosen_are_never_shared(launch):
    driver = set_up(launch)
    driver.press("guest")
    seen = set()
    for key in [("colour", 0), ("colour", 1), ("colour", 2)] * 3:
        driver.press(key)
        seen.add(colours := tuple(player.colour for player in driver.page.seating.table))
        assert len(set(colours)) == 3
    assert len(seen) > 5


def test_a_person_is_renamed_in_a_saved_game_and_is_removed_only_by_holding(launch):
    driver = set_up(launch, speed="instant")
    person = make_person(driver, "boy", name="al")
    driver.press("start")
    driver.until_asked()
    driver.press("throw")
    driver.wait(1)
    press(driver, "pause", "menu", "mensch", "people", ("person", person.id))
    press(driver, "name", "f", "done", ("face", "owl"), "remove", "done", "back")
    assert driver.page.control(("chair", 0)).label == "Alf"
    press(driver, "people", ("person", person.id))
    driver.press("remove", hold=1.5)
    assert ("person", person.id) not in driver.offered()
    driver.press("back")
    assert list(driver.page.seating.players) == [2]
    driver.press("back")
    driver.app.writer.wait()
    driver.press(saved_games_of(driver)[0].path)
    assert (driver.page.view.roster.names[0], driver.page.view.roster.face(0)) == ("Alf", "faces/owl")


def test_leaving_a_new_person_unfinished_makes_nobody(launch):
    driver = set_up(launch)
    driver.press(("face", "panda"))
    assert driver.page.person.face == "panda"
    driver.press("back")
    assert driver.app.people.everybody == []


def test_each_of_fifty_people_can_be_seated(launch):
    driver = launch(Finger)
    made = {driver.app.people.add(f"Child {it}", FACES[it % len(FACES)], "Red").id for it in range(50)}
    driver.press("mensch")
    seated = set()
    for _page in range(5):
        for key in [it for it in driver.offered() if it[0] == "person"]:
            driver.press(key)
            seated |= {it.person for it in driver.page.seating.table if it.person}
            driver.press(key)
        driver.press("later")
    assert seated == made


def test_the_last_table_of_released_settings_starts_in_two_taps(launch, home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    driver = set_up(launch)
    zofie, computer = started(driver).players
    assert (zofie.name, zofie.colour, zofie.person) == ("Žofie", "Pink", driver.app.people.everybody[0].id)
    assert (computer.kind, name_of(computer)) == ("hard", "Merlin")


def test_a_kiosks_visitors_pick_a_face_for_one_visit(launch, home):
    driver = set_up(launch, Finger, kiosk=Kiosk())
    press(driver, "more", ("face", "puffs"), ("face", "boy"))
    players = started(driver).players
    assert [(it.kind, it.face) for it in players] == [("human", "puffs"), ("human", "boy"), ("easy", "")]
    driver.app.writer.wait()
    assert not driver.app.people.on_file


def test_house_rules_and_options_reach_the_game(launch):
    driver = launch()
    press(driver, "popeye", "options", "caddy_driver", "take_back", "real_dice", "back")
    setup = started(driver)
    assert setup.house_rules == {"caddy_driver": True, "brutus_bars": True}
    assert (setup.take_back, setup.real_dice) == (False, True)


def test_a_name_is_tapped_in_with_czech_letters(launch):
    driver = set_up(launch, Finger)
    make_person(driver, "bob", name=[*"žofx", "erase", *"ie", "space", "ä", "shift", "b"])
    assert started(driver).players[0].name == "Žofie ÄB"


@pytest.mark.parametrize("name", ["../x", "{0}", "%s", "CON", "Žofie", "Жанна", "m" * 500, "<b>\"'\\"])
def test_a_name_stays_text_on_screen_and_on_disk(launch, home, name):
    driver = launch(Keyboard, speed="instant")
    driver.press("vlacek")
    driver.press("new_person")
    driver.press("name")
    driver.type(name)
    driver.strike(pygame.K_RETURN)
    driver.press("done")
    driver.press("start")
    driver.until_asked()
    driver.stop_drawing()
    driver.play_to_the_result()
    driver.draw()
    driver.app.writer.wait()

    again = launch()
    assert again.app.settings.players[0].name == name[:NAME_LIMIT]
    assert saved_games_of(again)[0].save.setup.players[0].name == name[:NAME_LIMIT]
    assert [it.name for it in again.app.people.everybody] == [name[:NAME_LIMIT]]
    files = sorted(it.name for it in home.iterdir() if it.suffix != ".lock")
    assert files == ["backups", "family.sqlite", "games", "settings.json"]
