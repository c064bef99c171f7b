"""The database and its backups: damage, kills, a full disk and two running copies."""

import random
import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from dataclasses import replace

import pytest

from game.family.people import Person
from game.family.results import GameResult, Placing
from game.play.session import GameSession
from game.storage import backups, database
from game.storage.disk import Writer
from game.storage.home import Home, open_home
from game.storage.notices import Notices
from game.storage.records import all_records
from tests.scenes.test_album import finish, pages
from tests.scenes.test_cup import SMALL, in_the_second_game, press
from tests.storage.test_clocks_and_copies import nearly_won
from tests.storage.test_faults import messages, resume, shelve, signs
from tests.tables import finish_quickly, saved_games_of, sit_down, stored_results
from tests.waiting import HUNG_SECONDS


def won_by(identity, name):
    return GameResult(identity, "vlacek", (Placing(0, "human", "Red", name, name, place=1),))


def garble_an_identity(path):
    identity = stored_results(path.parent)[0].encode()
    path.write_bytes(path.read_bytes().replace(identity, identity[::-1], 1))


DAMAGE = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "noise": lambda path: path.write_bytes(random.Random(1).randbytes(50_000)),
    "garbled identity": garble_an_identity,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_lost_database_comes_back_from_the_backup_and_the_later_saved_games(launch, home, damage):
    first = launch(speed="instant")
    finish(first)
    first.app.people.change("anna", name="Anička")
    first.app.shut_down()
    killed = launch(speed="instant")
    finish(killed, seed=2)
    album = pages(killed)
    DAMAGE[damage](home / "family.sqlite")

    driver = launch()
    assert messages(driver) == [database.RESTORED]
    assert pages(driver) == album
    assert "Games: 2." in album["Anička"]
    assert len(saved_games_of(driver)) == len(stored_results(home)) == 2
    assert len(list(home.glob("damaged/*"))) == (damage != "missing")
    assert messages(launch()) == []


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_during_a_run_costs_nothing_and_invents_nothing(launch, home, damage):
    driver = launch(speed="instant")
    first = finish(driver)
    DAMAGE[damage](home / "family.sqlite")
    second = finish(driver, seed=2)
    assert stored_results(home) == [first.identity, second.identity]


def test_any_garbled_byte_gives_the_same_album(home, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    with open_home() as opened:
        opened.results.add(won_by("one", "Anna"))
        whole = all_records(opened.database)
    chance = random.Random(1)
    for _ in range(40):
        content = (home / "family.sqlite").read_bytes()
        at = chance.choice([at for at, byte in enumerate(content) if byte and at >= 100])
        (home / "family.sqlite").write_bytes(content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :])
        with open_home() as opened:
            assert all_records(opened.database) == whole, at


def test_a_few_backups_rotate_and_a_bad_one_is_passed_over(home):
    for number in range(backups.KEPT + 2):
        with open_home() as opened:
            opened.results.add(won_by(str(number), "Anna"))
    kept = sorted((home / "backups").iterdir())
    with open_home():
        pass
    assert sorted((home / "backups").iterdir()) == kept
    assert len(kept) == backups.KEPT
    assert kept[-1].read_bytes() == (home / "family.sqlite").read_bytes()
    assert sorted(it.name for it in home.glob("family*")) == ["family.sqlite"]

    for path in (kept[-1], home / "family.sqlite"):
        path.write_bytes(bytes(5000))
    with open_home() as opened:
        assert len(opened.results.entries) == backups.KEPT + 1


def test_a_newer_database_is_left_as_it_is(launch, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "family.sqlite")) as newer:
        newer.executescript("CREATE TABLE unheard_of (it); PRAGMA user_version = 99")
    content = (home / "family.sqlite").read_bytes()
    driver = launch(speed="instant")
    assert messages(driver) == [database.NEWER]
    finish(driver)
    driver.app.shut_down()
    assert (home / "family.sqlite").read_bytes() == content


def test_what_a_full_disk_refused_is_written_once_there_is_room(launch, home):
    resource = pytest.importorskip("resource")
    driver = launch(speed="instant")
    first = finish(driver)
    sit_down(driver, second := nearly_won())
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        driver.app.people.change("anna", name="Anička")
        driver.frame()
        while_full = signs(driver)
        driver.play_to_the_result()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert while_full == ["Not being saved"]
    driver.app.shut_down()
    assert stored_results(home) == [first.identity, second.identity]
    assert "Anička" in pages(launch())


def test_a_name_is_only_text(home):
    name = "'); DROP TABLE people; --"
    with open_home() as opened:
        opened.people.change(opened.people.add("Anna", "fox", "Red").id, name=name)
    with open_home() as opened:
        assert [it.name for it in opened.people.everybody] == [name]


def test_two_copies_keep_each_others_changes(home):
    with open_home() as opened:
        opa = opened.people.add("Opa", "grandpa", "Blue")
    with open_home() as one, open_home() as other:
        one.people.change(opa.id, name="Děda")
        anna = one.people.add("Anna", "fox", "Red")
        other.people.change(opa.id, colour="Green")
        for copy in (one, other):
            copy.writer.wait()
        for copy in (one, other):
            copy.catch_up()
            assert copy.people.everybody == [Person(opa.id, "Děda", "grandpa", "Green"), anna]


ADDS_RESULTS = """
import itertools, sys
from game.family.results import GameResult, Placing
from game.storage.home import open_home
with open_home() as home:
    for number in itertools.count():
        for identity in f"{sys.argv[1]}:{number}", f"all:{number}":
            home.results.add(GameResult(identity, "mensch", (Placing(0, "human", "Red", place=1),)))
        home.writer.wait()
        if not home.writer.failing:
            print(f"{sys.argv[1]}:{number}", flush=True)
"""


def test_two_copies_that_are_killed_while_writing_lose_nothing_that_was_written(home):
    chance, written = random.Random(1), set()
    for names in ("ab", "cd", "ef"):
        commands = ([sys.executable, "-c", ADDS_RESULTS, name] for name in names)
        copies = [subprocess.Popen(it, stdout=subprocess.PIPE, text=True) for it in commands]
        written |= {copy.stdout.readline().strip() for copy in copies}
        for copy in copies:
            time.sleep(chance.uniform(0, 0.05))
            copy.kill()
            with copy:
                written |= set(copy.stdout.read().split())
        with open_home() as opened:
            assert opened.results.entries.keys() >= written
            assert opened.notices.take() is None


def test_temporary_files_that_a_kill_has_left_go_at_the_next_start(home):
    left = [home / it / ".file.123.tmp" for it in ("", "games", "boards", "backups", "damaged")]
    for path in left:
        path.parent.mkdir(exist_ok=True)
        path.touch()
    with open_home():
        pass
    assert not any(path.exists() for path in left)


def test_a_cup_that_has_ended_does_not_come_back_in_place_of_the_running_one(launch, home):
    first = in_the_second_game(launch)
    press(first, "pause", "menu", "cup")
    first.press("give_up", hold=2)
    press(first, "cup", "start")
    running = first.app.home.cups.running
    first.app.shut_down()
    (home / "family.sqlite").write_bytes(b"")
    assert launch(**SMALL).app.home.cups.running == running


def test_a_game_that_was_copied_back_from_before_its_end_is_not_offered_again(launch, home, tmp_path):
    path = shelve(home, nearly_won())
    shutil.copy(path, tmp_path / "copy")
    driver = launch(speed="instant")
    resume(driver)
    finish_quickly(driver)
    shutil.copy(tmp_path / "copy", path)
    assert path not in launch().offered()


def test_a_second_ending_of_one_game_says_that_the_album_keeps_the_first(launch, home):
    driver = launch(speed="instant")
    first = finish(driver)
    album = pages(driver)
    sit_down(driver, GameSession(replace(first.setup, seed=2), identity=first.identity))
    finish_quickly(driver)
    assert ["first ending" in it for it in messages(driver)] == [True]
    assert pages(driver) == album


@pytest.mark.skipif(sys.platform == "win32", reason="a file that is open cannot be replaced there")
def test_a_damaged_file_is_not_taken_in_just_as_it_is_being_replaced(home, monkeypatch):
    with open_home() as opened:
        opened.results.add(won_by("one", "Anna"))
    path, is_open = home / "family.sqlite", threading.Event()
    path.write_bytes(path.read_bytes().replace(b"Anna", b"Anne"))
    writer, connect = Writer(), sqlite3.connect
    writer.submit("hold", lambda: is_open.wait(HUNG_SECONDS))
    family = Home(writer, Notices())

    def connect_and_let_the_writer_mend(*arguments, **options):
        file = connect(*arguments, **options)
        if not is_open.is_set():
            is_open.set()
            writer.wait()
        return file

    monkeypatch.setattr(sqlite3, "connect", connect_and_let_the_writer_mend)
    family.catch_up()
    assert family.results.entries["one"].players[0].name == "Anna"
    family.close()
