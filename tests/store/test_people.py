import json
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.game_session import Player
from game.people import Person, id_for_name
from game.store import people, save_file
from game.store.disk import Writer
from game.store.kiosk import Kiosk
from game.store.people import PeopleStore
from game.store.settings import Settings

SAMPLES = Path(__file__).parent.parent / "samples"
SAMPLE = (SAMPLES / "people-1.json").read_bytes()
ZOFIE, OPA, TOM, RED = (Person(**it) for it in json.loads(SAMPLE)["people"])


@pytest.fixture
def writer(home):
    home.mkdir()
    writer = Writer()
    yield writer
    writer.close()


def opened(writer, notices=None):
    writer.wait()
    return PeopleStore(writer, Settings(), [] if notices is None else notices)


def test_the_frozen_sample_opens_and_a_removed_person_can_still_be_found(writer, home):
    (home / "people.json").write_bytes(SAMPLE)
    store = opened(writer)
    assert [(it.name, it.face, it.colour) for it in store.everybody] == [
        ("Žofie", "pigtails", "Pink"),
        ("Opa {0}", "grandpa", "Blue"),
        ("", "cat", "Red"),
    ]
    assert store.get("c4f2198d07ab5e36").name == "Tom"


def test_the_names_in_released_settings_become_people_once(launch, home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    app = launch().app
    zofie, red = app.people.everybody
    assert [(it.name, it.colour) for it in (zofie, red)] == [("Žofie", "Pink"), ("", "Red")]
    assert (zofie.id, red.id) == (id_for_name("Žofie"), id_for_name("Red"))
    app.people.change(zofie.id, name="Sofie")
    app.people.remove(red.id)
    app.writer.wait()

    again = launch().app.people
    assert [it.name for it in again.everybody] == ["Sofie"]
    released = save_file.decode((SAMPLES / "saves-1" / "vlacek-in-a-duel.jsonl").read_bytes())
    first, computer, stranger = released.setup.players
    assert again.up_to_date(first) == Player(0, "human", "Pink", "Sofie", zofie.id, zofie.face)
    assert (again.up_to_date(computer), again.up_to_date(stranger)) == (computer, stranger)
    assert again.person_of(Player(0, "human", "Red", face="cat")) is None


def test_two_copies_keep_each_others_changes(writer, home):
    (home / "people.json").write_bytes(SAMPLE)
    one, other = opened(writer), opened(writer)
    one.change(OPA.id, name="Děda")
    anna = one.add("Anna", "fox", "Red")
    other.change(OPA.id, colour="Green")
    other.remove(ZOFIE.id)
    expected = [Person(OPA.id, "Děda", "grandpa", "Green"), RED, anna]
    assert opened(writer).everybody == expected
    one.reload()
    assert one.everybody == expected


MAKES_PEOPLE = """
from game.store.people import PeopleStore, Settings, Writer
store = PeopleStore(writer := Writer(), Settings(), [])
while person := store.add("Ida", "fox", "Red"):
    writer.wait()
    print(person.id, flush=True)
"""


def test_two_copies_that_are_killed_while_writing_lose_nobody_who_was_written(writer):
    chance, written, notices = random.Random(1), set(), []
    for _round in range(3):
        command = [sys.executable, "-c", MAKES_PEOPLE]
        copies = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _copy in range(2)]
        written |= {copy.stdout.readline().strip() for copy in copies}
        for copy in copies:
            time.sleep(chance.uniform(0, 0.05))
            copy.kill()
            with copy:
                written |= set(copy.stdout.read().split())
        assert written <= {it.id for it in opened(writer, notices).everybody}
    assert notices == []


def test_one_garbled_byte_or_a_cut_costs_nobody_on_another_line():
    for index in range(len(SAMPLE)):
        line = SAMPLE[:index].count(b"\n")
        for byte in b'\0"{}x\xff':
            found, _notice = people._decode(SAMPLE[:index] + bytes([byte]) + SAMPLE[index + 1 :], {})
            others = [it for number, it in enumerate((ZOFIE, OPA, TOM, RED), 1) if number != line]
            assert all(found.get(it.id) == it for it in others), (index, byte)
        found, _notice = people._decode(SAMPLE[:index], {})
        assert all(found.get(it.id) == it for it in (ZOFIE, OPA, TOM, RED)[: max(0, line - 1)])


def test_a_damaged_file_is_kept_aside_and_mended(writer, home):
    damaged = SAMPLE.replace(b'"grandpa"', b"grandpa")
    (home / "people.json").write_bytes(damaged)
    notices = []
    assert opened(writer, notices).get(OPA.id).name == OPA.name
    assert len(opened(writer, notices).everybody) == 3
    assert notices == [people.MENDED]
    assert [it.read_bytes() for it in (home / "damaged").iterdir()] == [damaged]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_file_that_an_editor_saved_opens(writer, home, encoding):
    text = json.dumps(json.loads(SAMPLE), indent=2, sort_keys=True, ensure_ascii=False)
    (home / "people.json").write_bytes(text.encode(encoding))
    assert opened(writer).everybody == [ZOFIE, OPA, RED]


def test_a_newer_file_is_left_as_it_is(writer, home):
    (home / "people.json").write_text('{"format": 2}')
    notices = []
    store = opened(writer, notices)
    anna = store.add("Anna", "fox", "Red")
    writer.wait()
    store.reload()
    assert (store.everybody, notices) == ([anna], [people.NEWER])
    assert (home / "people.json").read_text() == '{"format": 2}'


def test_a_kiosk_neither_reads_nor_keeps_people(launch, home):
    home.mkdir()
    (home / "people.json").write_bytes(SAMPLE)
    app = launch(kiosk=Kiosk()).app
    anna = app.people.add("Anna", "fox", "Red")
    assert app.people.everybody == [anna]
    app.preferences.reset()
    app.writer.wait()
    assert (app.people.everybody, (home / "people.json").read_bytes()) == ([], SAMPLE)
