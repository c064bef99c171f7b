"""The program with its real helper process, on a stand-in for Prism that can be missing, slow or dying."""

import json
import math
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from game.speech import helper_link, reader_signs, screen_reader, system, utterance
from game.speech.plain_text import plain_text
from game.speech.reader_signs import Sign
from game.speech.system import SystemSpeech
from game.speech.utterance import FRESH_SECONDS, Manner
from game.storage.kiosk import Kiosk
from tests.driver import Keyboard
from tests.speech.transcript import named_session
from tests.tables import COMMAND, run, sit_down
from tests.waiting import until

STAND_IN, PATIENT = Path(__file__).with_name("stand_in"), Path(__file__).with_name("patient")
VOICES = [("Afrikaans", "af"), ("English", "en-GB"), ("German", "de"), ("Czech", "cs")]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's list of processes.")


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.helpers_started = 0

    def install(self, kind, voices=()):
        (self.folder / kind).write_text(json.dumps(voices))

    def begin(self, trouble):
        (self.folder / trouble).touch()

    def end(self, trouble):
        (self.folder / trouble).unlink()

    def start_orca(self):
        (self.folder / "77").mkdir()
        (self.folder / "77" / "stat").write_text("77 (orca) S 1")

    def calls(self, *kinds):
        lines = (self.folder / "calls").read_text().split("\n")[:-1]
        return [it for it in map(json.loads, lines) if it["call"] in kinds]

    def texts(self, kind="speak"):
        return [it["text"] for it in self.calls(kind)]

    def received(self):
        """The words that have reached the helper, whether it says them or not."""
        lines = (self.folder / "received").read_text().split("\n")[:-1]
        return [it for it in map(json.loads, lines) if it]

    def let_words_grow_stale(self):
        (self.folder / "now").write_text(str(time.monotonic() + FRESH_SECONDS + 3600))

    def let_the_sentence_end(self):
        until(self.texts)
        (self.folder / "later").write_text("5")
        (self.folder / "later").replace(self.folder / "now")

    def has_helper(self):
        try:
            return b") Z " not in Path(f"/proc/{self.calls('connect')[-1]['process']}/stat").read_bytes()
        except OSError:
            return False


@pytest.fixture
def machine(tmp_path, monkeypatch):
    (folder := tmp_path / "machine").mkdir()
    (folder / "calls").touch()
    (folder / "received").touch()
    monkeypatch.delenv("KITCHEN_TABLE_SPEECH")
    monkeypatch.setenv("STAND_IN_FOLDER", str(folder))
    monkeypatch.setenv("PYTHONPATH", f"{STAND_IN}{os.pathsep}{PATIENT}", prepend=os.pathsep)
    monkeypatch.syspath_prepend(STAND_IN)
    monkeypatch.setattr(reader_signs, "PROCESSES", folder)
    monkeypatch.setattr(screen_reader, "SECONDS_BETWEEN_LOOKS", 0.02)
    monkeypatch.setattr(system, "FIRST_PAUSE", 0.05)
    monkeypatch.setattr(system, "LINGER_SECONDS", 0.05)
    monkeypatch.setattr(utterance, "FRESH_SECONDS", math.inf)
    machine = Machine(folder)

    class CountedLink(helper_link.HelperLink):
        def __init__(self):
            machine.helpers_started += 1
            super().__init__()

    monkeypatch.setattr(helper_link, "HelperLink", CountedLink)
    machine.install("SPEECH_DISPATCHER", VOICES)
    yield machine
    for module in ("prism", "game.speech.library"):
        sys.modules.pop(module, None)


@pytest.fixture
def play(machine, launch):
    return lambda **options: launch(Keyboard, speech=SystemSpeech(), size=(320, 320), **options)


def connected(driver):
    until(lambda: driver.speech.voices("en"))
    return driver


def play_some_turns(driver):
    session, chance = named_session("mensch", ("human", "human")), random.Random(1)
    sit_down(driver, session)
    while session.match.position.turns < 2:
        driver.answer(chance)
        driver.until_asked()


def until_heard(machine, driver, words):
    until(lambda: words in machine.texts() or driver.app.voice.say(words))


@pytest.mark.parametrize(("language", "voice"), [("en", "English"), ("de", "German"), ("cs", "Czech")])
def test_a_game_is_spoken_in_its_language_and_at_its_volume(machine, play, language, voice):
    driver = connected(play(language=language, volume=40))
    play_some_turns(driver)
    heard = until(lambda: machine.calls("speak"))
    assert {(it["voice"], it["volume"]) for it in heard} == {(voice, driver.app.preferences.volume)}
    driver.speech.speak("Louder", Manner(language, 0.9), interrupt=True)
    until(lambda: machine.calls("speak")[-1]["volume"] == 0.9)


@pytest.mark.parametrize(
    ("voices", "best"),
    [
        ([("Caribbean", "en-029"), ("English+Demonic", "en-GB"), ("English", "en-GB")], "English"),
        ([("Albert", "en-US"), ("Bad News", "en-US"), ("Samantha", "en-US")], "Samantha"),
        ([("Aria Online (Natural)", "en-US"), ("Enggano", "eno"), ("Ravi", "en_IN")], "Ravi"),
        ([("English (Great Britain) (espeak-ng)", "en-GB"), ("serena (pico)", "en-GB")], "serena (pico)"),
        ([("slt (festival)", "en-US"), ("serena (pico)", "en-GB")], "serena (pico)"),
        ([("kal_diphone (festival)", "en-US"), ("English (espeak-ng)", "en-GB")], "English (espeak-ng)"),
        ([("us-mbrola-1 (espeak-ng-mbrola)", "en"), ("English (espeak-ng)", "en")], "English (espeak-ng)"),
    ],
)
def test_the_voice_is_a_plain_one_that_needs_no_network(machine, play, voices, best):
    machine.install("SPEECH_DISPATCHER", voices)
    until_heard(machine, connected(play()), "Hello")
    assert machine.calls("speak")[-1]["voice"] == best


def test_a_second_service_supplies_the_languages_that_the_first_lacks(machine, play):
    machine.install("ONE_CORE", [("Zira", "en-US")])
    driver = connected(play())
    for language, voice in (("en", "Zira"), ("cs", "Czech")):
        driver.speech.speak(voice, Manner(language, 1), interrupt=True)
        until(lambda: (voice, voice) in [(it["text"], it["voice"]) for it in machine.calls("speak")])  # noqa: B023


def test_the_language_of_a_sapi_voice_is_read_from_its_name(machine, play):
    hedda, zira = "Microsoft Hedda Desktop - German", "Microsoft Zira Desktop - English (United States)"
    machine.end("SPEECH_DISPATCHER")
    machine.install("SAPI", [(hedda, "en-us"), (zira, "en-us"), ("Microsoft Hortense - French", "en-us")])
    driver = connected(play())
    assert [driver.speech.voices(it) for it in ("en", "de", "cs")] == [[zira], [hedda], []]


def test_a_family_hears_picks_and_slows_a_voice_and_it_is_kept(machine, play):
    machine.install("SPEECH_DISPATCHER", [*VOICES, ("Ravi", "en-IN")])
    driver = connected(play())
    for key in ("settings", "voice", "slow", ("voice", "Ravi")):
        driver.press(key)
    until(lambda: any(it["voice"] == "Ravi" and "Hello!" in it["text"] for it in machine.calls("speak")))
    driver.app.writer.wait()
    until_heard(machine, connected(play()), "Again")
    assert (machine.calls("speak")[-1]["voice"], machine.calls("speak")[-1]["rate"]) == ("Ravi", 0.35)


def test_festival_is_given_one_sentence_since_it_would_swallow_all_but_the_last(machine, play):
    machine.install("SPEECH_DISPATCHER", [("slt (festival)", "en")])
    connected(play()).app.voice.say("Eva. A six! Throw again.")
    assert until(machine.texts) == ["Eva; A six; Throw again."]


def test_a_chosen_voice_that_is_gone_gives_way_to_the_best(machine, play):
    until_heard(machine, connected(play(voices={"en": "Ravi"})), "Hello")
    assert machine.calls("speak")[-1]["voice"] == "English"


def test_a_language_without_a_voice_is_silent(machine, play):
    machine.install("SPEECH_DISPATCHER", [("English", "en"), ("Slovak", "sk")])
    driver = connected(play(language="cs"))
    assert driver.speech.voices("cs") == []
    play_some_turns(driver)
    driver.speech.speak("The end", Manner("en", 1), interrupt=True)
    assert until(machine.texts) == ["The end"]


def test_the_voice_can_be_cut_short(machine, play):
    driver = connected(play())
    sit_down(driver, named_session("mensch", ("human", "human")))
    until(machine.texts)
    driver.app.voice.hush()
    until(lambda: machine.calls("speak", "stop")[-1]["call"] == "stop")


@pytest.mark.parametrize("trouble", ["connect fails", "connect crashes"])
def test_a_missing_service_is_no_harm_and_is_found_later(machine, play, capfd, trouble):
    machine.begin(trouble)
    driver = play()
    until(lambda: driver.speech.voices("en") == [])
    play_some_turns(driver)
    assert driver.speech.voices("en") == []
    machine.end(trouble)
    until_heard(machine, driver, "At last")
    assert capfd.readouterr() == ("", "")


def test_a_missing_service_is_not_asked_again_for_every_sentence(machine, play, monkeypatch):
    monkeypatch.setattr(system, "FIRST_PAUSE", 300)
    machine.begin("connect fails")
    driver = play()
    until(lambda: driver.speech.voices("en") == [])
    play_some_turns(driver)
    assert machine.helpers_started == 1


def test_a_slow_service_holds_nothing_up_and_then_says_only_what_is_still_true(machine, play):
    machine.begin("connect hangs")
    driver = play()
    play_some_turns(driver)
    assert driver.speech.voices("en") is None
    driver.app.voice.say("First")
    driver.app.voice.say("Second")
    machine.end("connect hangs")
    assert until(lambda: driver.frame() or machine.texts()) == ["Second"]


def test_words_that_were_held_up_on_their_way_are_not_said_late(machine, play):
    driver = connected(play())
    machine.let_words_grow_stale()
    driver.app.voice.say("Late")
    until((machine.folder / "taken").exists)
    machine.end("now")
    until_heard(machine, driver, "Now")
    assert set(machine.texts()) == {"Now"}


@pytest.mark.parametrize("trouble", ["speak fails", "speak crashes", "speak hangs"])
def test_the_game_outlives_its_service_and_gets_another(machine, play, capfd, trouble):
    driver = connected(play())
    machine.begin(trouble)
    play_some_turns(driver)
    until(lambda: driver.speech.voices("en") == [] or driver.app.voice.say("Hello"))
    machine.end(trouble)
    until_heard(machine, driver, "Back again")
    assert capfd.readouterr() == ("", "")


def test_a_service_on_the_network_is_not_used(machine, play, monkeypatch):
    monkeypatch.setenv("SPEECHD_ADDRESS", "inet_socket:speech.invalid")
    connected(play())
    assert machine.calls("connect")[0]["address"] is None


@linux_only
def test_the_helper_runs_only_while_the_voice_is_on(machine, play):
    driver = play(voice=False)
    play_some_turns(driver)
    assert not machine.helpers_started
    assert "prism" not in sys.modules
    driver.app.preferences.change(voice=True, muted=False)
    connected(driver)
    assert machine.has_helper()
    driver.app.preferences.change(muted=True)
    until(lambda: not machine.has_helper())


@linux_only
@pytest.mark.parametrize("trouble", ["none", "connect hangs"])
def test_the_helper_ends_with_a_game_that_is_killed(machine, trouble):
    machine.begin(trouble)
    with subprocess.Popen([COMMAND, "--size", "320x320"]) as game:
        try:
            until(lambda: machine.calls("connect"))
            assert machine.has_helper()
        finally:
            game.kill()
    until(lambda: not machine.has_helper())


def test_closing_the_game_silences_the_voice(machine, play):
    driver = connected(play())
    until_heard(machine, driver, "A long story")
    machine.begin("last moment lasts")
    try:
        driver.speech.close()
        until(lambda: machine.calls("speak", "stop")[-1]["call"] == "stop")
    finally:
        machine.end("last moment lasts")


def test_the_environment_can_forbid_speech(machine):
    game = ("play", "mensch", "--players", "easy,easy", "--speed", "instant", "--size", "320x320")
    assert run(*game, "--seed", 3, "--quit-when-over", KITCHEN_TABLE_SPEECH="0").returncode == 0
    assert not machine.calls("connect")


@linux_only
def test_a_screen_reader_is_found_when_it_starts_and_given_up_when_it_ends(machine, play):
    driver = play(voice=False)
    assert not driver.speech.has_screen_reader
    machine.install("ORCA")
    machine.start_orca()
    until(lambda: driver.speech.has_screen_reader)
    play_some_turns(driver)
    driver.app.voice.say_next("\u2068<b>Eva\u2069")
    until(lambda: "b Eva" in machine.texts("output"))
    assert machine.calls("output")[-1]["interrupt"] is False
    assert len(machine.texts("output")) > 1
    assert not machine.texts("speak")
    machine.end("77/stat")
    until(lambda: not driver.speech.has_screen_reader)


@linux_only
@pytest.mark.parametrize("trouble", ["output fails", "output hangs"])
def test_a_screen_reader_in_trouble_holds_nothing_up(machine, play, capfd, trouble):
    machine.install("ORCA")
    machine.start_orca()
    machine.begin(trouble)
    driver = play()
    until(lambda: driver.speech.has_screen_reader)
    play_some_turns(driver)
    machine.end(trouble)
    until(lambda: "Better" in machine.texts("output") or driver.app.voice.say("Better"))
    assert capfd.readouterr() == ("", "")


def test_a_flag_that_no_screen_reader_has_set_leaves_the_family_its_voice(machine, play, monkeypatch):
    looks = []
    monkeypatch.setattr(reader_signs.ReaderSigns, "look", lambda _: looks.append(1) or Sign.DOUBTFUL)
    machine.install("UIA")
    driver = connected(play())
    until(lambda: len(looks) > 1)
    assert not driver.app.voice.serves_screen_reader
    until_heard(machine, driver, "Hello")


def test_announcements_to_voice_over_wait_for_each_other(machine, play, monkeypatch):
    monkeypatch.setattr(reader_signs.ReaderSigns, "look", lambda _: Sign.CERTAIN)
    machine.install("VOICE_OVER")
    driver = play()
    until(lambda: driver.speech.reader_takes_words)
    driver.app.voice.say("Six")
    until(lambda: machine.texts("output"))
    driver.app.voice.say_next("Out")
    until(lambda: "Out" in machine.texts("output"))
    first, second = machine.calls("output")
    assert second["time"] - first["time"] > 0.1


@linux_only
def test_the_voice_speaks_for_an_orca_that_takes_no_words(machine, play):
    machine.start_orca()
    driver = connected(play(language="de", voice=False))
    assert driver.speech.has_screen_reader
    driver.app.voice.say("Eins.")
    driver.app.voice.say_next("Zwei.")
    machine.let_the_sentence_end()
    until(lambda: " ".join(machine.texts()).endswith("Eins. Zwei."))
    assert {it["voice"] for it in machine.calls("speak")} == {"German"}


@linux_only
def test_the_voice_that_speaks_for_orca_keeps_to_the_volume_and_a_kiosks_cap(machine, play):
    machine.start_orca()
    driver = connected(play(kiosk=Kiosk(volume_cap=60), volume=50))
    until(lambda: driver.speech.has_screen_reader)
    until_heard(machine, driver, "Hello")
    assert machine.calls("speak")[-1]["volume"] == pytest.approx(0.3)


@linux_only
def test_muting_silences_the_voice_that_speaks_for_orca_once_it_has_said_the_way_back(machine, play):
    machine.start_orca()
    driver = connected(play())
    until(lambda: driver.speech.has_screen_reader)
    driver.strike(pygame.K_m)
    until(lambda: "The sound is off. M switches it on again." in machine.texts())
    for _ in range(3):
        driver.strike(pygame.K_TAB)
    driver.strike(pygame.K_m)
    until(lambda: "The sound is on." in machine.texts() and "The sound is on." in machine.received())
    assert machine.received()[-2:] == ["The sound is off. M switches it on again.", "The sound is on."]


@linux_only
def test_a_screen_reader_with_its_own_voice_is_not_muted(machine, play):
    machine.install("ORCA")
    machine.start_orca()
    driver = play(muted=True)
    until(lambda: driver.speech.has_screen_reader)
    driver.strike(pygame.K_TAB)
    until(lambda: machine.texts("output"))


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Jiří, házej! Müller’s 2–4.", "Jiří, házej! Müller’s 2–4."),
        ("Tom & Eva", "Tom & Eva"),
        ('<break time="9s"/>&lt;', 'break time="9s"/ lt;'),
        ("[[volm 0]] [\u200b[h@'loU]]", "volm 0 h@'loU"),
        ("＜b＞ ［［x］］", "b x"),
        ("\r\n.\r\nQUIT", "QUIT"),
        ("\x01100S\x00\x1b\ud800Eva", "100SEva"),
        ("\u2068דנה\u2069 wins", "דנה wins"),
    ],
)
def test_words_stay_text(written, spoken):
    assert plain_text(written) == spoken
