"""Save everything, Send and Bring in, through the window and the installed command."""

import errno
import json
import os
import random
import shutil
import sqlite3
import sys
import threading
import zipfile
from contextlib import closing, contextmanager
from dataclasses import replace

import msgspec
import pygame
import pytest

from game.board_files.read_write import read_board
from game.family.cups import Cup, plan_of
from game.games.catalogue import GAMES
from game.play.players import Player
from game.play.session import GameSession
from game.puzzles.progress import Solved
from game.scenes.shared.background import Waiting
from game.storage.backup_file import read_backup
from game.storage.home import open_home
from game.storage.kiosk import Kiosk
from game.system.resources import shipped
from game.ui.widgets import Label
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.paths import SAMPLES
from tests.scenes.editor.hands import cards, drag, open_chooser, open_editor, resume
from tests.tables import play_randomly, run, saved_games_of, setup_for


@pytest.fixture
def other(tmp_path):
    """The home of a second computer."""
    return tmp_path / "other"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "Downloads").mkdir()
    return tmp_path / "Downloads" / "ours.kitchentable"


@contextmanager
def at(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KITCHEN_TABLE_HOME", str(folder))
        with open_home() as home:
            yield home


def command(folder, *arguments):
    ended = run(*arguments, KITCHEN_TABLE_HOME=str(folder))
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout


def move(source, target, file):
    file.unlink(missing_ok=True)
    command(source, "backup", file)
    command(target, "restore", file)


def album(folder):
    return json.loads(command(folder, "album", "--json"))["people"]


def games_played(folder):
    return [(it["name"], it["games"]) for it in album(folder)]


def seat(home, *names):
    known = {it.name: it for it in home.people.everybody}
    people = [known.get(name) or home.people.add(name, "fox", "Red") for name in names]
    colours = ("Red", "Blue")
    return tuple(Player(2 * n, "human", colours[n], it.name, it.id, it.face) for n, it in enumerate(people))


def play(home, names=("Žofie", "Opa"), actions=10**6, seed=1):
    session = GameSession(replace(setup_for("vlacek", seed=seed), players=seat(home, *names)))
    home.saved_games.slot(session.setup.game).save(play_randomly(session, actions))
    home.writer.wait()
    home.catch_up()


def play_on(home, actions=10**6):
    saved = home.saved_games.to_continue(GAMES["vlacek"])
    home.saved_games.slot(GAMES["vlacek"], saved).save(play_randomly(saved.save.open(), actions))
    home.writer.wait()
    home.catch_up()


def write_board(path, name):
    path.parent.mkdir(parents=True, exist_ok=True)
    classic = (shipped("boards") / "vlacek.yaml").read_text(encoding="utf-8")
    path.write_text(classic.replace("name: Classic", f"name: {name}"), encoding="utf-8")
    return path


def board_names(folder):
    return sorted(read_board(it, GAMES)[1].name for it in (folder / "boards").glob("*.yaml"))


def contents(folder):
    return {it: it.read_bytes() for it in folder.rglob("*") if it.is_file()}


def words(driver):
    return " ".join(it.text for it in driver.page.widgets if isinstance(it, Label))


def press(driver, *keys):
    for key in keys:
        driver.until(lambda key=key: key in driver.offered(), frames=50)
        driver.press(key)
        driver.wait(0.2)


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.wait(0.2)


# The commands


def test_the_album_as_json_and_in_words(home):
    assert album(home) == []
    with at(home) as here:
        play(here)
        here.people.add("", "cat", "Green")
        here.people.change(here.people.add("Gone", "cat", "Green").id, removed=True)
        [result] = here.results.entries.values()
    people = album(home)
    assert people.pop() == {"name": "Green", "games": 0, "wins": 0, "cups": 0, "stickers": []}
    for person, it in zip(people, result.players, strict=True):
        assert sorted(person.pop("stickers")) == sorted(it.stickers) != []
        assert person == {"name": it.name, "games": 1, "wins": int(it.place == 1), "cups": 0}
    assert command(home, "album").startswith("Žofie\n  Games: 1\n")


def test_everything_moves_and_doing_it_again_changes_nothing(home, other, file):
    with at(other) as there:
        play(there)
        play(there, actions=20, seed=2)
    write_board(other / "boards" / "my-vlacek-1.yaml", "Theirs")
    write_board(home / "boards" / "my-vlacek-1.yaml", "Ours")
    move(other, home, file)
    assert album(home) == album(other) != []
    assert board_names(home) == ["Ours", "Theirs"]
    assert sorted(contents(home / "games").values()) == sorted(contents(other / "games").values())
    before = album(home), contents(home / "games"), contents(home / "boards")
    command(home, "restore", file)
    move(home, other, file)
    move(other, home, file)
    assert (album(home), contents(home / "games"), contents(home / "boards")) == before


def test_somebody_made_on_both_computers_has_one_page_even_after_a_new_name(home, other, file):
    with at(other) as there:
        play(there)
        play(there, actions=20, seed=2)
    with at(home) as here:
        play(here, ("žofie", "Max"), seed=3)
    move(other, home, file)
    with at(home) as here:
        play_on(here)
        here.people.change(here.people.everybody[0].id, name="Sofie")
    command(home, "restore", file)
    assert games_played(home) == [("Sofie", 3), ("Max", 1), ("Opa", 2)]
    move(home, other, file)
    assert games_played(other) == [("Žofie", 3), ("Opa", 2), ("Max", 1)]


def test_a_name_that_two_people_share_joins_nobody(home, other, file):
    with at(other) as there:
        play(there, ("Oma", "Max"))
    with at(home) as here:
        here.people.add("Oma", "granny", "Red")
        here.people.add("Oma", "silver_curls", "Blue")
    move(other, home, file)
    assert games_played(home) == [("Oma", 0), ("Oma", 0), ("Oma", 1), ("Max", 1)]


def test_a_game_that_was_finished_there_is_finished_here(home, other, file, launch):
    with at(home) as here:
        play(here, actions=20)
    move(home, other, file)
    unfinished = shutil.copy(file, file.with_name("earlier"))
    with at(other) as there:
        play_on(there)
    move(other, home, file)
    command(home, "restore", unfinished)
    assert games_played(home) == [("Žofie", 1), ("Opa", 1)]
    assert [it.save.is_over for it in saved_games_of(launch())] == [True]


def test_a_game_that_ended_in_two_ways_keeps_both_and_counts_once(home, other, file):
    with at(home) as here:
        play(here, actions=20)
    move(home, other, file)
    with at(other) as there:
        play_on(there)
    with at(home) as here:
        saved = here.saved_games.to_continue(GAMES["vlacek"])
        session = saved.save.open()
        session.setup = replace(session.setup, seed=2)  # Other choices from here on.
        here.saved_games.slot(GAMES["vlacek"], saved).save(play_randomly(session))
    before = album(home)
    move(other, home, file)
    assert album(home) == before
    assert len(contents(home / "games")) == 2


def test_our_cup_goes_on_and_theirs_follows(home, other, file):
    for folder in (home, other):
        with at(folder) as it:
            it.cups.add(Cup(folder.name, seat(it, "Žofie", "Opa"), tuple(GAMES), short_boards=True))
    move(other, home, file)
    with at(home) as here:
        assert here.cups.running.identity == "home"
        here.cups.end(here.cups.running)
        assert (here.cups.running.identity, here.cups.running.players) == (
            "other",
            seat(here, "Žofie", "Opa"),
        )


def test_earlier_wins_come_along_once(home, other, file):
    other.mkdir()
    (other / "settings.json").write_text('{"format": 1, "tally": {"Opa": 7}}')
    with at(home) as here:
        here.people.add("Opa", "grandpa", "Blue")
    for source, target in ((other, home), (other, home), (home, other)):
        move(source, target, file)
        assert [(it["name"], it["wins"]) for it in album(target)] == [("Opa", 7)]


def test_solved_puzzles_come_along_and_count_once(home, other, file):
    for folder, puzzles in ((home, {"a": False, "b": True}), (other, {"a": True, "b": False, "c": False})):
        with at(folder) as it:
            opa = it.people.add("Opa", "grandpa", "Blue")
            for puzzle, unaided in puzzles.items():
                it.puzzles.add(Solved(opa.id, puzzle, "popeye", 1.5, unaided))
    for _ in range(2):
        move(other, home, file)
    with at(home) as here:
        [opa] = here.people.everybody
        solved = [(it.person, it.puzzle, it.unaided) for it in here.puzzles.on_file]
    assert solved == [(opa.id, "a", True), (opa.id, "b", True), (opa.id, "c", False)]


def test_a_backup_replaces_only_an_earlier_one_of_the_same_album(home, other, file, tmp_path):
    with at(other) as there:
        play(there)
    command(other, "backup", file)
    with at(other) as there:
        play(there, seed=2)
    command(other, "backup", file)
    letter = file.with_name("letter.txt")
    letter.write_text("Dear Oma")
    write_board(tmp_path / "third" / "boards" / "a.yaml", "Only a board")
    command(tmp_path / "third", "backup", boards := file.with_name("boards"))
    before = contents(file.parent)
    for path in (file, letter, boards):
        ended = run("backup", path)
        assert ended.returncode == 1
        assert "no earlier backup of this album" in ended.stderr
    assert contents(file.parent) == before
    command(home, "restore", file)
    assert games_played(home) == [("Žofie", 2), ("Opa", 2)]


def test_a_backup_says_what_it_left_out(home, file):
    with at(home) as here:
        play(here)
    next((home / "games").iterdir()).write_text("noise")
    ended = run("backup", file)
    assert ended.returncode == 0
    assert "1 file could not be read" in ended.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_board_whose_file_name_is_no_text_comes_along(home, other, file):
    write_board(other / "boards" / os.fsdecode(b"vl\xe1\xe8ek.yaml"), "Old")
    move(other, home, file)
    assert board_names(home) == ["Old"]


def test_the_frozen_sample_comes_in_whole(home, launch):
    for _ in range(2):
        command(home, "restore", SAMPLES / "backup-1.kitchentable")
    assert [(it["name"], it["games"], it["wins"], len(it["stickers"])) for it in album(home)] == [
        ("Opa", 9, 8, 4),
        ("Žofie", 2, 1, 7),
    ]
    assert board_names(home) == ["Omas Bahn"]
    driver = launch()
    games = [it.save.open().match for it in saved_games_of(driver)]
    assert [len(it.steps) for it in games[:2]] == [10, 20]
    assert [it.winners for it in games] == [(), (), (0,), (2,)]
    assert [it.name for it in driver.app.home.cups.running.players] == ["Žofie", "Opa"]
    press(driver, "popeye", "board")
    [draft] = [it for it in driver.offered() if isinstance(it, tuple) and it[0] == "draft"]
    press(driver, draft)
    assert "undo" in driver.offered()


def rewritten(change):
    def spoil(file):
        with zipfile.ZipFile(file) as archive:
            entries = {name: archive.read(name) for name in archive.namelist()}
        index = json.loads(entries.pop("backup.json"))
        change(index, entries)
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in (entries | {"backup.json": json.dumps(index)}).items():
                archive.writestr(name, content)

    return spoil


def board_outside(index, entries):
    index["boards"].append("../../outside.yaml")
    entries["boards/../../outside.yaml"] = b"name: Outside"


def last_game(content):
    return rewritten(lambda index, entries: entries.update({f"games/{[*index['games']][-1]}": content}))


def cup_with(**values):
    return rewritten(lambda index, _: index["records"]["cups"][-1].update(values))


def plan_on(**board):
    plan = msgspec.to_builtins(plan_of(setup_for("mensch")))
    return plan | {"board": plan["board"] | board}


SPOILED = {
    "a cup's board has mistakes": (cup_with(plans={"mensch": plan_on(track=[])}), "damaged"),
    "a plan for no game of the cup": (cup_with(games=["vlacek"], plans={"popeye": plan_on()}), "damaged"),
    "a cup has a game twice": (cup_with(games=["mensch", "vlacek", "vlacek"]), "damaged"),
    "a cup that every game would belong to": (cup_with(identity=""), "damaged"),
    "a person whom every guest would be": (
        rewritten(lambda it, _: it["records"]["people"].append(it["records"]["people"][0] | {"id": ""})),
        "damaged",
    ),
    "cut short": (lambda file: os.truncate(file, file.stat().st_size // 2), "damaged"),
    "empty": (lambda file: file.write_bytes(b""), "damaged"),
    "a game is missing": (rewritten(lambda index, entries: entries.pop(next(iter(entries)))), "damaged"),
    "a game is noise": (last_game(b"noise"), "damaged"),
    "wins of nobody": (
        rewritten(
            lambda it, _: it["records"].update(earlier_wins=[{"source": "", "person": "?", "wins": 1}])
        ),
        "damaged",
    ),
    "a path as a name": (rewritten(board_outside), "damaged"),
    "newer": (rewritten(lambda index, _: index.update(format=2, records=None)), "newer"),
    "a newer game": (last_game(b'{"format": 2}'), "newer"),
    "too large": (lambda file: os.truncate(file, 256 * 2**20 + 1), "256 MB"),
    "a game is too large": (lambda file: last_game(bytes(33 * 2**20))(file), "more than a backup may hold"),
}


@pytest.mark.parametrize("kind", SPOILED)
def test_a_bad_backup_is_refused_and_changes_nothing(kind, home, file, tmp_path, launch):
    spoil, cause = SPOILED[kind]
    spoil(shutil.copyfile(SAMPLES / "backup-1.kitchentable", file))
    ended = run("restore", file)
    assert (ended.returncode, ended.stdout) == (1, "")
    assert cause in ended.stderr
    assert list(tmp_path.iterdir()) == [file.parent]
    driver = launch()
    drop(driver, file)
    assert cause in words(driver)
    assert driver.offered() == ["ok"]


def test_any_changed_byte_is_refused_or_harmless(file, launch):
    whole, chance, driver = (SAMPLES / "backup-1.kitchentable").read_bytes(), random.Random(1), launch()
    file.write_bytes(whole)
    drop(driver, file)
    offer = words(driver)
    for _ in range(150):
        press(driver, driver.offered()[0])
        content = bytearray(whole)
        content[chance.choice((chance.randrange(len(whole)), -chance.randrange(1, 500)))] ^= chance.randrange(
            1, 256
        )
        file.write_bytes(content)
        drop(driver, file)
        assert words(driver) == offer or driver.offered() == ["ok"]


# The window


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_the_album_moves_on_a_stick(device, home, other, tmp_path, launch, monkeypatch):
    with at(home) as here:
        play(here)
    driver = launch(device)
    press(driver, "settings", "save_everything")
    [saved] = (home / "sent").iterdir()
    assert saved.name in words(driver)
    (stick := tmp_path / "sticks" / "RED").mkdir(parents=True)
    press(driver, ("stick", stick))
    assert "saved in RED" in words(driver)
    monkeypatch.setenv("KITCHEN_TABLE_HOME", str(other))
    driver = launch(device)
    press(driver, "settings", "bring_in", stick / saved.name)
    assert "Žofie" in words(driver)
    assert driver.app.people.everybody == []
    press(driver, "bring_in", "ok")
    assert [(it.person.name, it.games) for it in driver.page.collections] == [("Žofie", 1), ("Opa", 1)]


def test_a_sent_board_is_named_after_itself_and_replaces_no_file(home, launch):
    path = write_board(home / "boards" / "my-vlacek-1.yaml", '"Oma/Opa: Zug?"')
    there_before = write_board(home / "sent" / "Oma Opa  Zug.yaml", "Another")
    driver = launch()
    press(driver, "vlacek", "board", path, "send", "ok", "send")
    assert "Oma Opa  Zug (2).yaml" in words(driver)
    assert read_board(there_before, GAMES)[1].name == "Another"
    assert [it for it in contents(home / "sent").values() if it == path.read_bytes()] == [path.read_bytes()]


def test_a_dropped_board_is_kept_beside_our_own_and_only_once(home, tmp_path, launch):
    ours = write_board(home / "boards" / "my-vlacek-1.yaml", "Ours").read_bytes()
    theirs = write_board(tmp_path / "my-vlacek-1.yaml", "my-vlacek-1")
    driver = launch()
    drop(driver, theirs)
    assert board_names(home) == ["Ours"]
    press(driver, "play")
    drop(driver, theirs)
    press(driver, "play", "start")
    theirs.unlink()
    assert board_names(home) == ["Ours", "my-vlacek-1"]
    assert (home / "boards" / "my-vlacek-1.yaml").read_bytes() == ours
    driver = launch()
    press(driver, "vlacek")
    assert driver.page.board.name == "my-vlacek-1"


def test_a_board_in_downloads_is_found_while_the_page_is_open(home, file, launch):
    (file.parent / "compose.yaml").write_text("services: {}")
    driver = launch()
    press(driver, "mensch", "board", "bring_in")
    assert driver.offered() == ["back"]
    board = write_board(file.parent / "from-oma.yaml", "Omas Bahn")
    press(driver, board, "play")
    assert (driver.page.game.name, board_names(home)) == ("vlacek", ["Omas Bahn"])


def test_a_drive_that_hangs_leaves_the_window_alive(file, launch, monkeypatch):
    driver, answers = launch(), threading.Event()
    driver.instant_disk.is_on = False
    monkeypatch.setattr("game.scenes.transfer.offer.looks_like_backup", lambda path: answers.wait(60))
    drop(driver, file)
    driver.wait(1)
    assert isinstance(driver.page, Waiting)
    driver.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, scancode=0)
    driver.frame()
    answers.set()
    assert "settings" in driver.offered()


def test_a_full_disk_is_told_and_a_second_try_brings_the_rest(home, other, file, launch, monkeypatch):
    with at(other) as there:
        play(there)
    command(other, "backup", file)

    def full(*_arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    driver = launch()
    drop(driver, file)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        press(driver, "bring_in")
    assert "No space left" in words(driver)
    press(driver, "ok", "bring_in", "ok")
    assert [it.games for it in driver.page.collections] == [1, 1]
    assert len(saved_games_of(driver)) == 1


def test_a_kiosk_has_none_of_it(launch):
    driver = launch(kiosk=Kiosk())
    drop(driver, SAMPLES / "backup-1.kitchentable")
    press(driver, "settings")
    offered = driver.offered()
    press(driver, "back", "vlacek", "more", "board")
    assert not {"save_everything", "bring_in", "send"} & {*offered, *driver.offered()}


def test_an_album_that_cannot_be_opened_is_not_taken_for_an_empty_one(home, file):
    home.mkdir()
    with closing(sqlite3.connect(shutil.copy(SAMPLES / "family-1.sqlite", home / "family.sqlite"))) as other:
        other.execute("BEGIN EXCLUSIVE")
        for arguments in (("backup", file), ("album", "--json")):
            ended = run(*arguments, KITCHEN_TABLE_HOME=str(home))
            assert (ended.returncode, ended.stdout, "cannot be read" in ended.stderr) == (1, "", True)
    assert not file.exists()


def test_a_backup_says_that_it_lacks_a_game_that_cannot_be_opened(home, file):
    (home / "games").mkdir(parents=True)
    (home / "games" / "mensch-later.jsonl").write_text('{"format": 2}\n')
    assert "1 file could not be read" in run("backup", file, KITCHEN_TABLE_HOME=str(home)).stderr


def test_a_draft_that_was_drawn_on_since_does_not_come_a_second_time(launch, home, file):
    def draw_to(cell, open_it):
        driver = launch()
        open_it(driver)
        drag(driver, (cell - 2, 0), (cell, 0))
        driver.app.shut_down()

    draw_to(0, lambda driver: open_editor(driver, "vlacek"))
    command(home, "backup", file)
    assert read_backup(file).board_count == 1
    draw_to(2, lambda driver: (open_chooser(driver, "vlacek"), resume(driver)))
    command(home, "restore", file)
    open_chooser(driver := launch(), "vlacek")
    assert len(cards(driver)) == 1
