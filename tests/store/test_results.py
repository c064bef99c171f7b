"""The files of results and cups: frozen samples, editors, damage, kills and two running copies."""

import random
import shutil
import subprocess
import sys
import time
import unicodedata
from pathlib import Path

import pytest

from game.store.cups import CupStore
from game.store.disk import Writer
from game.store.results import GameResult, Placing, ResultStore
from tests.store.editors import EDITORS

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "results-1.json").read_text(encoding="utf-8")


class Idle:
    """A writer that never gets round to it."""

    def submit(self, key, job):
        pass


@pytest.fixture
def writer():
    yield (writer := Writer())
    writer.close()


def read(home, content, writer=None):
    home.mkdir(exist_ok=True)
    (home / "results.json").write_bytes(content)
    notices = []
    return ResultStore(writer or Idle(), notices), notices


def won_by(identity, name):
    return GameResult(identity, "vlacek", (Placing(0, "human", "Red", name, name, place=1),))


def test_the_frozen_samples_of_format_1_open_whole(home):
    store, notices = read(home, SAMPLE.encode())
    shutil.copy(SAMPLES / "cups-1.json", home / "cups.json")
    cup = CupStore(Idle(), notices, list).running
    assert notices == []
    assert [it.game for it in store.entries.values()] == ["vlacek", "cup", "mensch"]
    zofie, computer = store.entries["0a1b2c3d4e5f6071"].players
    assert (zofie.name, zofie.person, zofie.place, zofie.scores) == ("Žofie", "a1", 2, {"common/sixes": 7})
    assert zofie.stickers == ("common/first_game", "vlacek/swim")
    assert (computer.kind, computer.place) == ("hard", 1)
    assert [it.points for it in store.entries["1111111111111111"].players] == [11, 10]
    assert (cup.identity, cup.games, cup.short_boards) == ("2" * 16, ("mensch", "vlacek", "popeye"), True)
    assert [it.name for it in cup.players] == ["Žofie", "Jiří"]


@pytest.mark.parametrize("editor", EDITORS)
def test_an_editor_changes_nothing(home, editor):
    whole = read(home, SAMPLE.encode())[0].entries
    store, notices = read(home, EDITORS[editor](SAMPLE))
    assert (unicodedata.normalize("NFC", repr(store.entries)), notices) == (repr(whole), [])


def test_a_garbled_byte_costs_no_other_result_and_seldom_its_own(home):
    content = SAMPLE.encode()
    whole, kept = read(home, content)[0].entries.values(), []
    for at in range(0, len(content), 5):
        for byte in b'"}[\xff\n':
            found = read(home, content[:at] + bytes([byte]) + content[at + 1 :])[0].entries.values()
            assert sum(it in found for it in whole) >= len(whole) - 1, content[at - 30 : at + 30]
            assert len(found) <= len(whole), content[at - 30 : at + 30]
            kept.append(len(found) == len(whole))
    assert sum(kept) > 0.9 * len(kept)


@pytest.mark.parametrize("editor", ["CRLF", "indented"])
def test_a_file_cut_anywhere_keeps_the_results_before_the_cut(home, editor):
    content = EDITORS[editor](SAMPLE)
    whole = list(read(home, content)[0].entries.values())
    for length in range(0, len(content), 7):
        found = list(read(home, content[:length])[0].entries.values())
        before = max(0, content[:length].count(b'"identity"') - 1)
        assert found[:before] == whole[:before]


def test_a_damaged_file_is_kept_aside_and_mended_once(home, writer):
    damaged = SAMPLE.encode().replace(b'"turns":61', b'"turns":6?')
    store, notices = read(home, damaged, writer)
    writer.wait()
    assert notices == [ResultStore.MENDED]
    assert [it.read_bytes() for it in (home / "damaged").iterdir()] == [damaged]
    again, notices = read(home, (home / "results.json").read_bytes())
    assert (again.entries, notices) == (store.entries, [])
    assert again.entries["0a1b2c3d4e5f6071"].players[0].stickers == ("common/first_game", "vlacek/swim")


def test_damage_while_the_program_runs_costs_nothing(home, writer):
    store, _notices = read(home, SAMPLE.encode(), writer)
    (home / "results.json").write_bytes(bytes(500))
    store.add(won_by("new", "Anna"))
    writer.wait()
    assert len(ResultStore(Idle(), []).entries) == 4


def test_a_newer_file_is_left_alone(home, writer):
    newer = b'{"format": 2, "results": {"unheard": "of"}}'
    store, notices = read(home, newer, writer)
    store.add(won_by("new", "Anna"))
    writer.wait()
    store.reload()
    assert (notices, store.is_complete, list(store.entries)) == ([ResultStore.NEWER], False, ["new"])
    assert (home / "results.json").read_bytes() == newer


ADDER = """
import sys
from game.store.disk import Writer
from game.store.results import GameResult, Placing, ResultStore
store = ResultStore(writer := Writer(), [])
print(flush=True)
input()
for number in range(int(sys.argv[2])):
    for identity in f"{sys.argv[1]} {number}", f"both {number}":
        store.add(GameResult(identity, "mensch", (Placing(0, "human", "Red", place=1),)))
    writer.wait()
    print(number, flush=True)
writer.close()
"""


def adder(name, count):
    command = [sys.executable, "-c", ADDER, name, str(count)]
    program = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    program.stdout.readline()
    return program


def test_two_processes_lose_no_result_and_count_none_twice(home):
    with adder("one", 40) as one, adder("two", 40) as two:
        for program in (one, two):
            program.stdin.write(b"\n")
        for program in (one, two):
            program.stdout.read()
    assert len(ResultStore(Idle(), []).entries) == 120
    assert (home / "results.json").read_bytes().count(b'"identity"') == 120


def test_a_kill_loses_no_result_that_was_written(home):
    chance, written = random.Random(1), set()
    for name in "abcde":
        with adder(name, 10**6) as program:
            program.stdin.write(b"\n")
            numbers = program.stdout.readline()
            time.sleep(chance.uniform(0, 0.05))
            program.kill()
            written |= {f"{name} {int(it)}" for it in (numbers + program.stdout.read()).split()}
        notices = []
        assert ResultStore(Idle(), notices).entries.keys() >= written
        assert notices == []
