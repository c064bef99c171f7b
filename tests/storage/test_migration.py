"""The files of the first two releases, brought into the database."""

import json
import random
import shutil
from pathlib import Path

import pytest

from game.play.players import Player, id_for_name
from game.storage import migration
from game.storage.home import open_home
from game.storage.kiosk import Kiosk
from game.storage.records import all_records
from tests.paths import SAMPLES
from tests.scenes.test_album import pages
from tests.scenes.test_cup import in_the_second_game, press
from tests.storage.editors import EDITORS, FORMATTERS
from tests.storage.test_faults import messages, resume
from tests.tables import finish_quickly

NAMES = ("people", "results", "cups", "settings")
RELEASED = {f"{name}.json": (SAMPLES / f"{name}-1.json").read_bytes() for name in NAMES}


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)


def lay_out(home, files):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    for name, content in files.items():
        (home / name).write_bytes(content)


def migrated(home=None, files=None):
    """What the database holds after a start, and what the family is told."""
    if files:
        lay_out(home, files)
    with open_home() as opened:
        return all_records(opened.database), list(iter(opened.notices.take, None))


def test_the_frozen_samples_open_whole(home):
    records, told = migrated(home, RELEASED)
    assert told == []
    assert [(it.name, it.face, it.colour, it.removed) for it in records.people[:4]] == [
        ("Žofie", "pigtails", "Pink", False),
        ("Opa {0}", "grandpa", "Blue", False),
        ("Tom", "fox", "Green", True),
        ("", "cat", "Red", False),
    ]
    wins = {it.person: it.wins for it in records.earlier_wins}
    assert wins == {records.people[0].id: 3, records.people[3].id: 1}
    race, cup_result, mensch = records.results
    zofie, computer = race.players
    assert (race.game, race.turns, race.ended_at, mensch.game) == ("vlacek", 61, 1_790_000_000, "mensch")
    assert (zofie.name, zofie.person, zofie.place, zofie.scores) == ("Žofie", "a1", 2, {"common/sixes": 7})
    assert zofie.stickers == ("common/first_game", "vlacek/swim")
    assert (computer.kind, computer.character, computer.place) == ("hard", "ada", 1)
    assert [it.points for it in cup_result.players] == [11, 10]
    [cup] = records.cups
    assert (cup.identity, cup.games, cup.short_boards) == ("2" * 16, ("mensch", "vlacek", "popeye"), True)
    assert [it.name for it in cup.players] == ["Žofie", "Jiří"]


def test_the_old_files_are_kept_aside_untouched_and_count_once_if_they_come_back(home):
    first = migrated(home, RELEASED)
    [aside] = (home / "old-files").iterdir()
    assert {it.name: it.read_bytes() for it in aside.iterdir()} == RELEASED
    assert [it.name for it in home.glob("*.json")] == ["settings.json"]
    assert "tally" not in json.loads((home / "settings.json").read_bytes())
    assert migrated() == first
    shutil.copytree(aside, home, dirs_exist_ok=True)
    assert migrated() == first


def test_a_kill_before_any_one_rename_only_means_that_it_is_done_again(home, monkeypatch):
    whole, replace, renames = migrated(home, RELEASED)[0], Path.replace, []

    def replace_until_killed(path, target):
        renames.append(path)
        if len(renames) > allowed:
            raise OSError("killed")
        return replace(path, target)

    for allowed in range(20):
        renames.clear()
        with monkeypatch.context() as patches:
            patches.setattr(Path, "replace", replace_until_killed)
            migrated(home, RELEASED)
        assert migrated()[0] == whole
        if len(renames) <= allowed:
            break
    assert 5 <= allowed < 19


def test_the_old_files_serve_again_when_the_database_and_its_backups_are_gone(home):
    whole = migrated(home, RELEASED)[0]
    (home / "family.sqlite").unlink()
    shutil.rmtree(home / "backups")
    assert migrated()[0] == whole


@pytest.mark.parametrize("editor", EDITORS | FORMATTERS)
def test_an_editor_changes_nothing(home, editor):
    edited = {name: (EDITORS | FORMATTERS)[editor](it.decode()) for name, it in RELEASED.items()}
    assert migrated(home, edited) == migrated(home, RELEASED)


def test_a_file_in_a_code_page_waits_untouched_until_it_is_saved_as_utf_8(home):
    content = RELEASED["results.json"].decode().encode("cp1250")
    records, [told] = migrated(home, {"results.json": content})
    assert ("results.json" in told, "UTF-8" in told, records.results) == (True, True, ())
    assert (home / "results.json").read_bytes() == content
    (home / "results.json").write_bytes(RELEASED["results.json"])
    assert len(migrated()[0].results) == 3


def test_a_newer_file_is_left_as_it_is(home):
    _records, [told] = migrated(home, {"people.json": b'{"format": 2}'})
    assert "newer" in told
    assert (home / "people.json").read_bytes() == b'{"format": 2}'


def test_a_damaged_file_gives_its_whole_entries_and_invents_none(home):
    content, chance = RELEASED["results.json"], random.Random(1)
    whole = migrated(home, {"results.json": content})[0].results
    cuts = [content[: chance.randrange(len(content) - 3)] for _ in range(15)]
    garbled = [
        content.replace(b'"identity"', b'"identitx"', 1),
        content.replace(b'"turns":61', b'"turns":6?'),
    ]
    for damaged in (*cuts, *garbled):
        records, [told] = migrated(home, {"results.json": damaged})
        lines = [line.rstrip(b",") for line in content.splitlines()[1:4]]
        assert list(records.results) == [it for it, line in zip(whole, lines, strict=True) if line in damaged]
        assert "damaged" in told


def test_damaged_settings_keep_every_win_that_is_whole(home):
    content = '{\n"format": 1,\n"tally": {"Jiří": 31, "Bo \\"B\\" {x}": 12, "Ida": -1, "Žofie": 7'.encode()
    records, _told = migrated(home, {"settings.json": content})
    names = {it.id: it.name for it in records.people}
    assert {names[it.person]: it.wins for it in records.earlier_wins} == {"Jiří": 31, 'Bo "B" {x}': 12}


@pytest.mark.parametrize(
    ("name", "content"),
    [("cups.json", random.Random(1).randbytes(10**7)), ("settings.json", b"[" * 900_000)],
    ids=["noise", "brackets"],
)
def test_rubbish_is_refused_without_a_search_through_it(launch, home, monkeypatch, name, content):
    lay_out(home, {name: content})
    tried, loads = [], json.loads
    monkeypatch.setattr("json.loads", lambda it: tried.append(len(it)) or loads(it))
    assert ["damaged" in it for it in messages(launch())] == [True]
    assert len(tried) < 20


def test_a_stranger_in_an_old_save_has_one_page_when_made_a_person_and_renamed(launch, home):
    lay_out(home, {})
    (home / "games").mkdir()
    shutil.copy(SAMPLES / "saves-1" / "vlacek-in-a-duel.jsonl", home / "games")
    driver = launch(speed="instant")
    name = resume(driver).setup.players[2].name
    finish_quickly(driver)
    driver.app.people.change(driver.app.people.add(name, "fox", "Red").id, name="Renamed")
    shown = pages(driver)
    assert name not in shown
    assert "Games: 1." in shown["Renamed"]


def test_a_person_made_from_a_name_is_found_in_old_saves_after_a_renaming(home):
    lay_out(home, {"settings.json": RELEASED["settings.json"]})
    with open_home() as opened:
        opened.people.change(id_for_name("Žofie"), name="Sofie")
    with open_home() as opened:
        assert opened.people.up_to_date(Player(0, "human", "Pink", "Žofie")).name == "Sofie"


def test_earlier_wins_outlast_the_settings_and_move_with_the_data_folder(launch, home):
    lay_out(home, {"settings.json": RELEASED["settings.json"]})
    driver = launch(language="en")
    (home / "settings.json").unlink()
    for key in ("vlacek", "start"):
        driver.press(key)
    (home / "settings.json").unlink()
    shutil.rmtree(migration.old_files_folder())
    assert "Wins: 3." in pages(launch())["Žofie"]


def test_a_kiosk_neither_reads_nor_moves_the_familys_files(launch, home):
    lay_out(home, RELEASED)
    app = launch(kiosk=Kiosk()).app
    assert app.people.on_file == []
    app.people.add("Anna", "fox", "Red")
    app.shut_down()
    assert {it.name: it.read_bytes() for it in home.iterdir()} == RELEASED


def test_the_album_waits_for_the_peoples_file_and_is_whole_once_that_is_cured(home):
    whole = migrated(home, RELEASED)[0]
    in_code_page = RELEASED["people.json"].decode().encode("cp1250")
    records, [told] = migrated(home, RELEASED | {"people.json": in_code_page})
    assert ("people.json" in told, records.people, records.results) == (True, (), ())
    (home / "people.json").write_bytes(RELEASED["people.json"])
    assert migrated() == (whole, [])


def test_an_old_file_that_cannot_be_read_is_named(home):
    (home / "results.json").mkdir(parents=True)
    [told] = migrated()[1]
    assert "“results.json” cannot be read" in told


def test_a_cup_that_was_given_up_before_the_upgrade_stays_so(launch, home):
    in_the_second_game(launch).app.shut_down()
    saves = {path.name: path.read_bytes() for path in (home / "games").glob("*.jsonl")}
    lay_out(home, {"cups.json": b'{"format": 1, "cups": []}'})
    (home / "games").mkdir()
    for name, content in saves.items():
        (home / "games" / name).write_bytes(content)
    [cup] = migrated()[0].cups
    assert cup.ended


def test_a_released_cup_keeps_its_stars_and_its_rules_and_the_next_is_short(home, launch):
    players = [{"seat": it, "kind": "human", "colour": "", "face": "fox"} for it in range(3)]
    placings = [it | {"place": place} for it, place in zip(players, (1, 1, 2), strict=True)]
    cup = {"identity": "c", "players": players, "games": ["vlacek", "mensch"], "short_boards": False}
    files = {
        "cups": {"cups": [cup]},
        "results": {"results": [{"identity": "c-1", "game": "vlacek", "players": placings}]},
        "settings": {"tally": {}, "take_back": False, "house_rules": {"mensch": {"last_piece_waits": False}}},
    }
    lay_out(home, {f"{name}.json": json.dumps({"format": 1} | it).encode() for name, it in files.items()})
    driver = launch()
    press(driver, "mensch", "options", "take_back", "real_dice", "last_piece_waits", "back", "start")
    press(driver, "pause", "menu", "cup")
    assert driver.page.standings.points == {"vlacek": {0: 4, 1: 4, 2: 2}}
    driver.press("next")
    setup = driver.page.session.setup
    assert (setup.board.name, setup.take_back, setup.real_dice) == ("Classic", False, False)
    assert setup.house_rules == {"last_piece_waits": False, "quick_start": False}
    press(driver, "pause", "menu", "cup")
    driver.press("give_up", hold=3)
    press(driver, "cup", "start")
    assert driver.page.cup.plans["mensch"].house_rules["quick_start"]
