import os
import runpy
import shutil
import struct
import sys
import time
import wave
from contextlib import closing
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.play.session import GameSession
from game.system.resources import shipped
from game.ui.platform import sound_helper
from game.ui.platform.sound import VARIANTS, SoundOrder, Speaker
from game.ui.platform.sound_helper import DUCKED, QUIET_SECONDS, RETRY_SECONDS, Mixer
from game.ui.platform.sound_link import SoundLink
from tests.listener import SoundRecorder
from tests.tables import setup_for, sit_down

SOUNDS = shipped("assets") / "sounds"


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def samples(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, 22050)
        return struct.unpack(f"<{file.getnframes()}h", file.readframes(file.getnframes()))


class Wire:
    """Hands a speaker's orders straight to a mixer, on a clock of its own."""

    def __init__(self):
        self.now = 0.0
        self.mixer = Mixer(lambda: self.now)

    def send(self, order):
        self.mixer.obey(order._replace(given_at=self.now))

    def rest(self):
        self.send(SoundOrder("rest", self.now))


def test_the_device_opens_at_the_first_audible_sound():
    speaker = Speaker(Wire())
    speaker.start()
    speaker.volume = 0
    speaker.wake()
    speaker.play("win")
    assert pygame.mixer.get_init() is None
    speaker.volume = 0.5
    speaker.play("win")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5


def test_muting_stops_what_is_playing():
    speaker = Speaker(Wire())
    speaker.play("win")
    speaker.volume = 0
    assert not pygame.mixer.get_busy()


def test_rest_waits_for_silence_and_the_next_sound_wakes_the_device():
    speaker = Speaker(wire := Wire())
    speaker.play("win")
    wire.now += QUIET_SECONDS + 1
    wire.rest()
    assert pygame.mixer.get_busy()
    pygame.mixer.stop()
    wire.rest()
    assert pygame.mixer.get_init() is None
    speaker.play("win")
    assert pygame.mixer.get_busy()


def test_a_missing_device_is_looked_for_again_after_a_while(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    speaker = Speaker(wire := Wire())
    speaker.play("win")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker.play("win")
    assert pygame.mixer.get_init() is None
    wire.now += RETRY_SECONDS
    speaker.play("win")
    assert pygame.mixer.get_busy()


def test_a_sound_that_waited_long_for_the_device_is_dropped(monkeypatch):
    wire, init = Wire(), pygame.mixer.init

    def slow_init(*arguments, **options):
        wire.now += 8
        init(*arguments, **options)

    monkeypatch.setattr(pygame.mixer, "init", slow_init)
    speaker = Speaker(wire)
    speaker.play("win")
    assert not pygame.mixer.get_busy()
    speaker.play("win")
    assert pygame.mixer.get_busy()


def test_only_a_device_that_has_just_been_opened_gets_silence_first():
    speaker = Speaker(wire := Wire())
    speaker.play("win")
    wire.now += 1
    speaker.play("win")
    first, second = (pygame.mixer.Channel(number).get_sound() for number in (0, 1))
    assert first.get_length() - second.get_length() == pytest.approx(0.25, abs=0.001)
    assert first.get_raw().removesuffix(second.get_raw()).strip(b"\0") == b""


def test_a_sound_steps_back_for_the_voice_whichever_began_first():
    speaking = False
    speaker, channels = Speaker(Wire(), lambda: speaking), range(3)
    speaker.play("win")
    speaker.duck()
    for speaking in (True, False):  # noqa: B007 - the speaker reads it
        speaker.play("win")
    assert [pygame.mixer.Channel(it).get_volume() for it in channels] == [DUCKED, DUCKED, 1]


@pytest.mark.parametrize("name", VARIANTS)
def test_a_frequent_sound_has_variants_and_none_comes_twice_in_a_row(name):
    speaker = Speaker(recorder := SoundRecorder())
    for _ in range(40):
        speaker.play(name)
    played = [it.name for it in recorder.orders]
    assert set(played) == {path.stem for path in SOUNDS.glob(f"{name}*.wav")}
    assert len({samples(SOUNDS / f"{it}.wav") for it in played}) >= 3
    assert all(a != b for a, b in pairwise(played))


def share_above(hertz, path):
    """Of a sound's energy, behind a filter that falls by 24 dB an octave, as a tablet's speaker does."""
    sound = samples(path)
    energy, pitch = abs(np.fft.rfft(sound)) ** 2, np.fft.rfftfreq(len(sound), 1 / 22050)
    return (energy * pitch**8 / (pitch**8 + float(hertz) ** 8)).sum() / energy.sum()


def test_every_sound_carries_on_a_tablet_and_the_dice_click():
    assert [it.stem for it in SOUNDS.glob("*.wav") if 10 * np.log10(share_above(400, it)) < -5] == []
    assert min(share_above(4000, it) for it in SOUNDS.glob("dice*.wav")) > 0.1


def test_a_missing_file_is_silent():
    Speaker(Wire()).play("no_such_sound")
    assert not pygame.mixer.get_busy()


@pytest.fixture
def device(tmp_path, monkeypatch):
    """SDL's disk driver plays into this file."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "device"))
    return tmp_path / "device"


def play_until_heard(speaker, device):
    for _ in range(1200):
        speaker.play("win")
        if device.exists() and any(device.read_bytes()):
            return
        time.sleep(0.05)
    raise AssertionError("nothing was heard")


@pytest.mark.skipif(sys.platform == "win32", reason="SDL lets nobody read the file that it plays into")
def test_sounds_reach_the_device_even_after_their_process_has_crashed(device, monkeypatch):
    monkeypatch.setattr(sound_helper, "RETRY_SECONDS", 0)
    with closing(link := SoundLink()):
        play_until_heard(Speaker(link), device)
        link._process.kill()
        link._process.wait()
        device.unlink()
        play_until_heard(Speaker(link), device)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_device_that_never_opens_stops_neither_the_game_nor_its_end(launch, device, monkeypatch):
    os.mkfifo(device)  # Opening it waits for a reader, and none comes.
    monkeypatch.setattr("tests.driver.SoundRecorder", SoundLink)
    driver = launch()
    sit_down(driver, GameSession(setup_for("popeye")))
    driver.press("throw")
    driver.until_asked()
    assert driver.page.session.match.steps
    for _ in range(10_000):  # More than the pipe to the helper holds.
        driver.app.speaker.play("win")
    driver.app.speaker.close()
    driver.sounds._thread.join(60)
    assert not driver.sounds._thread.is_alive()


def test_no_sound_clicks_or_clips():
    peaks = {}
    for path in SOUNDS.glob("*.wav"):
        sound = samples(path)
        assert max(map(abs, sound[:2] + sound[-2:])) < 30, path.name
        peaks[path.stem] = max(map(abs, sound))
    assert 2000 < min(peaks.values()) < max(peaks.values()) < 20000


def test_the_shipped_sounds_are_those_that_the_script_makes(tmp_path):
    runpy.run_path(shutil.copy(SOUNDS / "make.py", tmp_path), run_name="__main__")
    made = {path.name for path in tmp_path.glob("*.wav")}
    assert made == {path.name for path in SOUNDS.glob("*.wav")}
    for name in made:
        # Systems may round a sine differently.
        pairs = zip(samples(tmp_path / name), samples(SOUNDS / name), strict=True)
        assert max(abs(new - old) for new, old in pairs) <= 1, name
