"""Hears the game through a real Speech Dispatcher. `TESTED_PROGRAM` can name a packaged program to hear."""

import os
import subprocess
from dataclasses import replace
from itertools import cycle

import pytest
from msgspec import structs

from game.i18n import LANGUAGES
from game.play.session import GameSession
from game.speech.pronunciation import seconds_to_say
from game.speech.system import SystemSpeech
from game.speech.utterance import Manner
from tests.desktop import desktops
from tests.desktop.desktops import end
from tests.desktop.speech_service import SpeechDispatcher, likeness
from tests.tables import setup_for, sit_down
from tests.texts import ROOT
from tests.waiting import until

SAMPLES_A_SECOND = 22050
PATIENT = ROOT / "tests" / "speech" / "patient"


@pytest.fixture
def service(folder):
    with SpeechDispatcher(folder) as service:
        service.environment |= {"PYTHONPATH": str(PATIENT), "STAND_IN_FOLDER": folder}
        yield service


@pytest.fixture
def play(x11, service, monkeypatch):
    monkeypatch.setattr(desktops, "COMMAND", os.environ.get("TESTED_PROGRAM", desktops.COMMAND))
    x11.open().environment |= service.environment
    x11.write("settings.json", '{"format": 1, "explain": false}')

    def play(game, *more, players="human,human"):
        return x11.play("play", game, "--players", players, "--seed", 1, *more)

    return play


@pytest.fixture
def driver(service, launch, monkeypatch):
    for name, value in (service.environment | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"}).items():
        monkeypatch.setenv(name, value)
    driver = launch(speech=SystemSpeech())
    until(lambda: driver.speech.voices("en"))
    return driver


@pytest.mark.parametrize(
    ("game", "language", "wins"),
    [("mensch", "de", " gewinnt!"), ("vlacek", "cs", " vyhrává!"), ("popeye", "en", " wins!")],
)
def test_a_game_and_its_end_are_heard_in_its_language(x11, service, play, game, language, wins):
    board = x11.folder / "short.yaml"
    board.write_text((ROOT / "boards" / f"{game}-bedtime.yaml").read_text().replace("balls: 2", "balls: 1"))
    options = (game, "--lang", language, "--board", board, "--speed", "instant")
    program = play(*options, players="human,normal")
    opening = service.take_sound()
    first = service.texts()[-1]
    keys = cycle(("h", "Return"))  # Enter throws, or takes the choice that the hint has put the focus on.
    until(lambda: len(set(service.texts())) > 5 or x11.keys(next(keys)))
    assert (end(program), program.stderr.read()) == (0, "")

    service.stop()
    service.start()
    program = play(*options, players="easy,easy")  # A key that came late would cut the last words short.
    (last,) = until(lambda: [it for it in service.texts() if wins in it])
    ending = service.take_sound()[-10 * SAMPLES_A_SECOND :]
    assert (end(program), program.stderr.read()) == (0, "")
    for text, heard in ((first, opening), (last, ending)):
        likenesses = {it: likeness(service.sound_of(text, it), heard) for it in LANGUAGES}
        assert likenesses.pop(language) > max(0.95, *likenesses.values())


def test_the_voice_comes_back_after_the_service_has_died(x11, service, play):
    program = play("mensch")
    service.take_sound()
    service.stop()
    played = len(x11.actions())
    until(lambda: len(x11.actions()) >= played + 3 or x11.keys("Return"))
    service.start()
    until(lambda: service.has_sounded() or x11.keys("Return"))
    assert (end(program), program.stderr.read()) == (0, "")


def test_markup_in_a_name_does_not_reach_the_service(service, driver):
    setup = setup_for("mensch")
    players = tuple(structs.replace(it, name="<b>[[h@'loU]]Eva") for it in setup.players)
    sit_down(driver, GameSession(replace(setup, players=players)))
    driver.wait(2)
    service.take_sound()
    assert "b h@'loU Eva" in service.texts()[-1]


def test_no_words_are_taken_for_commands(service, driver):
    words = '<speak>Eva <break time="9s"/> wins</speak>'
    assert longest_pause(service.sound_of(words, "en", "--ssml")) > 8
    driver.speech.speak(f"{words}\r\n.\r\nQUIT", Manner(), interrupt=True)
    assert longest_pause(service.take_sound()) < 2
    assert service.texts()[-1].endswith("QUIT")


def longest_pause(samples):
    moments = (abs(samples) > 100).nonzero()[0]
    return (moments[1:] - moments[:-1]).max() / SAMPLES_A_SECOND


def test_each_sentence_has_its_own_volume(service, driver):
    peaks = []
    for volume in (0.4, 0.1):
        driver.speech.speak("Throw the die.", Manner(volume=volume), interrupt=True)
        peaks.append(abs(service.take_sound()).max())
    assert 0.15 < peaks[1] / peaks[0] < 0.35


def test_the_slow_voice_takes_about_as_long_as_the_game_expects(service, driver):
    words = "Your train drives as far as the die shows. Throw!"
    lengths = []
    for is_slow in (False, True):
        driver.speech.speak(words, Manner(is_slow=is_slow), interrupt=True)
        lengths.append(len(service.take_sound()) / SAMPLES_A_SECOND)
        assert lengths[-1] == pytest.approx(seconds_to_say(words, slowly=is_slow), rel=0.3)
    assert lengths[1] > 1.15 * lengths[0]


def test_beside_a_real_orca_the_focus_is_spoken_though_reading_aloud_is_off(x11, service, play):
    bus = x11.start(
        *("dbus-daemon", "--session", "--print-address", f"--address=unix:path={x11.folder}/bus"),
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    with bus.stdout:
        x11.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    x11.write("settings.json", '{"format": 1, "explain": false, "voice": false}')
    program = play("mensch")
    x11.start("orca", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    until(lambda: any("Throw" in it for it in service.texts()) or x11.keys("Tab"))
    assert (end(program), program.stderr.read()) == (0, "")
