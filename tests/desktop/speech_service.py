"""A real Speech Dispatcher of the tests' own, whose sound goes to a file."""

import re
import subprocess
import time
from pathlib import Path

import numpy as np

from tests.desktop.desktops import end, until

_SAMPLES_IN_A_STEP = 220
"""A hundredth of a second."""


class SpeechDispatcher:
    def __init__(self, folder):
        self._folder = Path(folder, "speech")
        self._sound = self._folder / "sound.raw"
        self._socket = self._folder / "socket"
        self.environment = {
            "SPEECHD_ADDRESS": f"unix_socket:{self._socket}",
            "SPEECHD_CMD": "/bin/false",  # Otherwise a client starts another service when this one is gone.
            "KITCHEN_TABLE_SPEECH": "1",
        }
        self._folder.mkdir()
        self._sound.touch()
        (self._folder / ".asoundrc").write_text(
            f'pcm.!default {{ type file; slave.pcm "null"; file "|cat >>{self._sound}"; format "raw" }}'
        )
        (self._folder / "speechd.conf").write_text(
            'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" "/dev/null"\n'
        )

    def start(self):
        self._socket.unlink(missing_ok=True)
        places = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self._folder))
        self._process = subprocess.Popen(
            [
                *("speech-dispatcher", "--run-single", "--timeout", "0", "--log-level", "5"),
                *("--config-dir", self._folder, "--log-dir", self._folder, "--socket-path", self._socket),
                *("--communication-method", "unix_socket"),
            ],
            env={"PATH": "/usr/bin:/bin", **places},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        until(self._socket.exists)

    def stop(self):
        end(self._process)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def texts(self):
        """All that it was asked to say."""
        log = (self._folder / "speech-dispatcher.log").read_text(errors="replace")
        return re.findall(r"DATA:\|speak\n.*?DATA:\|(.*?)\n", log, re.DOTALL)

    def take_sound(self):
        """What has been played since the last call, once nothing more comes."""
        size = 0
        while size != (size := until(lambda: self._sound.stat().st_size)):
            time.sleep(0.7)
        samples = np.fromfile(self._sound, np.int16).astype(float)
        self._sound.write_bytes(b"")
        return samples

    def sound_of(self, text, language, *options):
        """As the service's own client gets it said."""
        command = ["spd-say", "--wait", "--language", language, *options, text]
        subprocess.run(command, env={"PATH": "/usr/bin:/bin", **self.environment}, check=True, timeout=20)
        return self.take_sound()


def likeness(one, other):
    """How well the rise and fall of one sound is found in another, up to 1.

    The same words never come out quite the same, so each half second is looked for by itself.
    """
    wanted, heard = (_stretches(np.trim_zeros(_loudness(it))) for it in (one, other))
    return float(np.mean(np.max(wanted[::10] @ heard.T, axis=1)))


def _stretches(loudness):
    stretches = np.lib.stride_tricks.sliding_window_view(loudness, 50)
    stretches = stretches - stretches.mean(axis=1, keepdims=True)
    return stretches / (np.linalg.norm(stretches, axis=1, keepdims=True) + 1)


def _loudness(samples):
    steps = len(samples) // _SAMPLES_IN_A_STEP
    return samples[: steps * _SAMPLES_IN_A_STEP].reshape(steps, -1).std(axis=1)
