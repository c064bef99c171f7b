"""A real Speech Dispatcher of the tests' own, whose sound goes to a file."""

import re
import subprocess
from pathlib import Path

import numpy as np

from tests.desktop.desktops import end
from tests.waiting import HUNG_SECONDS, until

_HEADER_BYTES = 44
_SAMPLES_IN_A_STEP = 220
"""A hundredth of a second."""


class SpeechDispatcher:
    def __init__(self, folder, module="espeak-ng", module_settings=""):
        self._folder = Path(folder, "speech")
        self._sound = self._folder / "sound.wav"
        self._socket = self._folder / "socket"
        self.environment = {
            "SPEECHD_ADDRESS": f"unix_socket:{self._socket}",
            "SPEECHD_CMD": "/bin/false",  # Otherwise a client starts another service when this one is gone.
            "KITCHEN_TABLE_SPEECH": "1",
        }
        self._folder.mkdir()
        (self._folder / ".asoundrc").write_text(
            f'pcm.!default {{ type file; slave.pcm "null"; file "{self._sound}"; format "wav" }}'
        )
        (self._folder / "module.conf").write_text(module_settings)
        (self._folder / "speechd.conf").write_text(
            f'AudioOutputMethod "alsa"\nAddModule "{module}" "sd_{module}" "{self._folder}/module.conf"\n'
        )

    def start(self):
        self._socket.unlink(missing_ok=True)
        self._sound.write_bytes(b"")
        self._bytes_taken = _HEADER_BYTES
        (self._folder / "speech-dispatcher.log").write_text("")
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

    def _log(self):
        return (self._folder / "speech-dispatcher.log").read_text(errors="replace")

    def _has_said_all(self):
        since_last_text = self._log().rpartition("DATA:|speak\n")[2]
        last_mark = since_last_text.partition("OK MESSAGE QUEUED")[2].rpartition("INDEX MARK: ")[2]
        return last_mark.startswith("__spd_end") and "No message in the queue" in last_mark

    def texts(self):
        """All that it was asked to say since its start."""
        return re.findall(r"DATA:\|speak\n.*?DATA:\|(.*?)\n", self._log(), re.DOTALL)

    def sample_rate(self):
        return int(np.fromfile(self._sound, np.uint32, count=1, offset=24)[0])

    def has_sounded(self):
        """Since its start, and even if it was cut short."""
        return (abs(np.fromfile(self._sound, np.int16)[_HEADER_BYTES // 2 :]) > 1000).any()

    def take_sound(self):
        """What has been played since the last call, once the latest text has been said to its end."""
        until(lambda: self._sound.stat().st_size > self._bytes_taken and self._has_said_all())
        samples = np.fromfile(self._sound, np.int16, offset=self._bytes_taken)
        self._bytes_taken += samples.nbytes
        return samples.astype(float)

    def sound_of(self, text, language, *options):
        """As the service's own client gets it said."""
        command = ["spd-say", "--wait", "--language", language, *options, text]
        subprocess.run(
            command, env={"PATH": "/usr/bin:/bin", **self.environment}, check=True, timeout=HUNG_SECONDS
        )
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
