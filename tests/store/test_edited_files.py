"""Saves and settings after an editor, a formatter or a slip of the hand."""

import json
from dataclasses import replace
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec import structs

from game.catalogue import GAMES
from game.game_session import GameSession, Player
from game.store.disk import Writer
from game.store.save_file import decode, encode
from game.store.settings import SettingsStore
from tests.store.editors import EDITORS
from tests.tables import play_randomly, setup_for

SAMPLES = Path(__file__).parent.parent / "samples"
TALLY = {"Jiří": 31, "volume": 5, 'Bo "B" {x}': 12, "Žofie": 7}


def named_game(game="mensch", name="Jiří"):
    setup = setup_for(game)
    players = (structs.replace(setup.players[0], name=name), setup.players[1])
    return play_randomly(GameSession(replace(setup, players=players)), 40)


@pytest.mark.parametrize("editor", EDITORS)
def test_a_save_is_the_same_after_any_editor(editor):
    released = [path.read_bytes() for path in SAMPLES.glob("saves-1*/*.jsonl")]
    for content in (*released, *(encode(named_game(game)) for game in GAMES)):
        assert decode(EDITORS[editor](content.decode())) == decode(content)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("times", [0, 2], ids=["lost", "doubled"])
def test_any_one_line_after_the_first_may_be_lost_or_doubled(game, times):
    session = named_game(game)
    lines, with_history = encode(session).splitlines(keepends=True), 0
    for at in range(not times, len(lines)):
        opened = decode(b"".join(lines[:at] + [lines[at]] * times + lines[at + 1 :])).open()
        assert (opened.match.position, opened.identity) == (session.match.position, session.identity)
        with_history += len(opened.match.steps) == len(session.match.steps)
    assert with_history >= 0.9 * len(lines)


@pytest.mark.parametrize("game", GAMES)
def test_without_line_2_the_dice_show_which_throw_is_lost_or_doubled(game):
    session = named_game(game)
    first, _, *actions = encode(session).splitlines(keepends=True)
    throws = [at for at, line in enumerate(actions[:-4]) if b"throw" in line]
    assert throws
    for at, times in product(throws, (0, 2)):
        content = b"".join([first, *actions[:at], *[actions[at]] * times, *actions[at + 1 :]])
        assert decode(content).position == session.match.position


def test_a_save_opens_although_a_code_page_has_lost_a_name():
    session = named_game(name="Γιώργος")
    save = decode(encode(session).decode().encode("cp1252", "replace"))
    assert (save.damaged, save.setup.players[0].name) == (True, "???????")
    assert save.open().match.steps == session.match.steps


@pytest.fixture
def settings_text(home):
    writer = Writer()
    store = SettingsStore(writer)
    store.change(volume=20, players=(Player(0, "human", "Red", "Jiří"), Player(2, "hard", "Blue")))
    store.change(house_rules={"popeye": {"caddy_driver": True}})
    writer.close()
    text = (home / "settings.json").read_text("utf-8")
    return text.replace('"tally": {}', f'"tally": {json.dumps(TALLY, ensure_ascii=False)}')


def reopened(home, content):
    """The settings in the run after the one that found this content."""
    (home / "settings.json").write_bytes(content)
    for _ in range(2):
        store = SettingsStore(writer := Writer())
        writer.close()
        assert not writer.failing
    assert not store.notices
    return store.now


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.mark.parametrize("editor", EDITORS)
def test_the_settings_are_the_same_after_any_editor(home, settings_text, editor):
    whole = reopened(home, settings_text.encode())
    assert whole.tally == TALLY
    assert reopened(home, EDITORS[editor](settings_text)) == whole


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("7}", "7,}"),
        ("31,", "31"),
        ('"Žofie"', "„Žofie“"),
        (": 20", ': "20"'),
        ("true", "True"),
        (": 31", ": 31.0"),
    ],
)
def test_a_slip_in_the_settings_costs_nothing(home, settings_text, old, new):
    assert reopened(home, settings_text.replace(old, new).encode()) == reopened(home, settings_text.encode())


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250", "utf-16"])
def test_settings_cut_anywhere_in_the_tally_keep_every_legible_win(home, settings_text, encoding):
    content = settings_text.encode(encoding)
    entries = {name: f"{json.dumps(name, ensure_ascii=False)}: {wins}" for name, wins in TALLY.items()}
    for length in range(len(settings_text.partition('"tally"')[0].encode(encoding)), len(content)):
        left = content[:length].decode(encoding, "ignore").partition('"tally"')[2]
        settings = reopened(home, content[:length])
        assert settings.tally.items() >= {(it, TALLY[it]) for it in TALLY if entries[it] in left}
        assert (settings.volume, settings.players[0].name) == (20, "Jiří")


@pytest.mark.parametrize("times", [0, 2], ids=["lost", "doubled"])
def test_a_line_of_reformatted_settings_costs_no_other_win(home, settings_text, times):
    lines = EDITORS["indented"](settings_text.replace('"volume": 5, ', "")).splitlines(keepends=True)
    for at, line in enumerate(lines):
        settings = reopened(home, b"".join(lines[:at] + [line] * times + lines[at + 1 :]))
        lost = {name for name, wins in TALLY.items() if not times and f'": {wins}'.encode() in line}
        assert settings.tally.items() >= {(it, TALLY[it]) for it in TALLY.keys() - lost - {"volume"}}


def test_one_garbled_byte_costs_at_most_the_wins_beside_it(home, settings_text):
    content = settings_text.replace('Bo \\"B\\" {x}', "Bo").replace('"volume": 5, ', "").encode()
    wins = {("Jiří", 31), ("Bo", 12), ("Žofie", 7)}
    for at, byte in product(range(content.index(b'"tally"') - 5, len(content)), b'"{}[]\xff\x00\n'):
        (home / "settings.json").write_bytes(garbled := content[:at] + bytes([byte]) + content[at + 1 :])
        tally = SettingsStore(SimpleNamespace(submit=lambda key, job: None)).now.tally
        assert len(wins & tally.items()) >= 2, garbled[-80:]


def test_settings_that_are_wiped_during_a_run_come_back_from_memory(home, settings_text):
    whole = reopened(home, settings_text.encode())
    store = SettingsStore(writer := Writer())
    (home / "settings.json").write_bytes(b"")
    store.change(muted=True)
    writer.close()
    assert reopened(home, (home / "settings.json").read_bytes()) == structs.replace(whole, muted=True)
