"""Saves and settings after an editor, a formatter or a slip of the hand."""

from dataclasses import replace
from itertools import product

import pytest
from msgspec import structs

from game.games.catalogue import GAMES
from game.play.players import Player
from game.play.session import GameSession
from game.storage.disk import Writer
from game.storage.notices import Notices
from game.storage.save_file import decode, encode
from game.storage.settings import SettingsStore
from tests.paths import SAMPLES
from tests.storage.editors import EDITORS, FORMATTERS
from tests.storage.test_faults import messages, play
from tests.tables import play_randomly, setup_for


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
    lines = encode(session).splitlines(keepends=True)
    for at in range(not times, len(lines)):
        opened = decode(b"".join(lines[:at] + [lines[at]] * times + lines[at + 1 :])).open()
        assert (opened.match.position, opened.identity) == (session.match.position, session.identity)


@pytest.mark.parametrize("game", GAMES)
def test_without_line_2_a_game_stops_short_of_a_lost_or_doubled_throw(game):
    session = named_game(game)
    first, _, *actions = encode(session).splitlines(keepends=True)
    throws = [at for at, line in enumerate(actions[:-4]) if b"throw" in line]
    assert throws
    for at, times in product(throws, (0, 2)):
        content = b"".join([first, *actions[:at], *[actions[at]] * times, *actions[at + 1 :]])
        steps = decode(content).open().match.steps
        assert len(steps) >= at
        assert steps == session.match.steps[: len(steps)]


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16"])
def test_a_save_in_another_encoding_stays_untouched_and_the_cure_is_told(launch, home, encoding):
    (home / "games").mkdir(parents=True)
    (path := home / "games" / "ours.jsonl").write_bytes(
        content := encode(named_game()).decode().encode(encoding)
    )
    driver = launch()
    [message] = messages(driver)
    assert "ours.jsonl" in message
    assert "Save it with the encoding UTF-8" in message
    driver.app.writer.wait()
    assert path.read_bytes() == content


@pytest.fixture
def settings_text(home):
    writer = Writer()
    store = SettingsStore(writer, Notices())
    store.change(volume=20, players=(Player(0, "human", "Red", "Jiří"), Player(2, "hard", "Blue")))
    store.change(house_rules={"popeye": {"caddy_driver": True}})
    writer.close()
    return (home / "settings.json").read_text("utf-8")


def reopened(home, content):
    """The settings in the run after the one that found this content."""
    (home / "settings.json").write_bytes(content)
    for _ in range(2):
        store = SettingsStore(writer := Writer(), notices := Notices())
        writer.close()
        assert not writer.failing
    assert not notices.waiting
    return store.now


@pytest.fixture(autouse=True)
def quick_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)


@pytest.mark.parametrize("editor", EDITORS | FORMATTERS)
def test_the_settings_are_the_same_after_any_editor(home, settings_text, editor):
    whole = reopened(home, settings_text.encode())
    assert whole.players[0].name == "Jiří"
    assert reopened(home, (EDITORS | FORMATTERS)[editor](settings_text)) == whole


def test_a_slip_costs_only_the_setting_on_its_line(home, settings_text):
    whole = reopened(home, settings_text.encode())
    assert reopened(home, settings_text.replace(": 20", ": 2O").encode()) == structs.replace(whole, volume=70)


def test_settings_in_a_code_page_stay_untouched_and_no_name_is_guessed(launch, home, settings_text):
    (path := home / "settings.json").write_bytes(content := settings_text.encode("cp1250"))
    driver = launch()
    assert ["UTF-8" in it for it in messages(driver)] == [True]
    assert driver.app.settings.players == ()
    driver.press("mensch")
    driver.press("start")
    play(driver, 1)
    assert path.read_bytes() == content


def test_settings_that_are_wiped_during_a_run_come_back_from_memory(home, settings_text):
    whole = reopened(home, settings_text.encode())
    store = SettingsStore(writer := Writer(), Notices())
    (home / "settings.json").write_bytes(b"")
    store.change(muted=True)
    writer.close()
    assert reopened(home, (home / "settings.json").read_bytes()) == structs.replace(whole, muted=True)
