import runpy
import shutil
import struct
import wave

import pygame
import pytest

from game.resources import shipped
from game.ui.sound import QUIET_SECONDS, RETRY_SECONDS, Speaker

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


def test_the_device_opens_at_the_first_audible_sound():
    speaker = Speaker(volume=0)
    speaker.play("win")
    speaker.rest()
    assert pygame.mixer.get_init() is None
    speaker.volume = 0.5
    speaker.play("win")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5


def test_muting_stops_what_is_playing():
    speaker = Speaker()
    speaker.play("win")
    speaker.volume = 0
    assert not pygame.mixer.get_busy()


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_rest_waits_for_silence_and_the_next_sound_wakes_the_device():
    speaker = Speaker(clock=(clock := Clock()))
    speaker.play("win")
    clock.now += QUIET_SECONDS + 1
    speaker.rest()
    assert pygame.mixer.get_busy()
    pygame.mixer.stop()
    speaker.rest()
    assert pygame.mixer.get_init() is None
    speaker.play("win")
    assert pygame.mixer.get_busy()


def test_a_missing_device_is_looked_for_again_after_a_while(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    speaker = Speaker(clock=(clock := Clock()))
    speaker.play("win")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker.play("win")
    assert pygame.mixer.get_init() is None
    clock.now += RETRY_SECONDS
    speaker.play("win")
    assert pygame.mixer.get_busy()


def test_only_a_device_that_has_just_been_opened_gets_silence_first():
    speaker = Speaker(clock=(clock := Clock()))
    speaker.play("win")
    clock.now += 1
    speaker.play("win")
    first, second = (pygame.mixer.Channel(number).get_sound() for number in (0, 1))
    assert first.get_length() - second.get_length() == pytest.approx(0.25, abs=0.001)
    assert first.get_raw().removesuffix(second.get_raw()).strip(b"\0") == b""


def test_a_missing_file_is_silent():
    Speaker().play("no_such_sound")
    assert not pygame.mixer.get_busy()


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
