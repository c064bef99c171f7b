"""Real display servers of the tests' own, and the tools to look at them and work them."""

import json
import os
import re
import subprocess
from contextlib import ExitStack
from pathlib import Path

from tests.desktop import xlib
from tests.tables import COMMAND
from tests.waiting import HUNG_SECONDS, until

TITLE = "Kitchen Table"
_NOBODY = 65534
_TWO_MONITORS = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 32000
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
    SubSection "Display"
        Virtual 2048 1024
    EndSubSection
EndSection
"""


class Desktop(ExitStack):
    """Whatever it has started ends with it."""

    def __init__(self, folder):
        super().__init__()
        self.folder = Path(folder)
        self.home = self.folder / "game"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "KITCHEN_TABLE_HOME": str(self.home),
            "KITCHEN_TABLE_SPEECH": "0",
            "SDL_AUDIODRIVER": "dummy",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def start(self, *command, **options):
        process = subprocess.Popen([*map(str, command)], env=self.environment, **options)
        self.callback(end, process)
        return process

    def run(self, *command):
        return subprocess.run(
            [*map(str, command)],
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=HUNG_SECONDS,
            check=False,
        ).stdout

    def play(self, *arguments):
        program = self.start(COMMAND, *arguments, stderr=subprocess.PIPE, text=True)
        self.callback(program.stderr.close)
        until(lambda: self.is_ready() or program.poll() is not None)
        assert program.poll() is None, program.stderr.read()
        return program

    def write(self, name, text):
        self.home.mkdir(exist_ok=True)
        (self.home / name).write_text(text)

    def settings(self):
        path = self.home / "settings.json"
        return json.loads(path.read_text()) if path.exists() else {}

    def actions(self):
        """Those of the one saved game."""
        saves = list(self.home.glob("games/[!.]*.jsonl"))
        return [json.loads(line) for line in saves[0].read_text().splitlines()[2:]] if saves else []


def end(process):
    process.terminate()
    try:
        return process.wait(HUNG_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        return process.wait()


class X11(Desktop):
    """X.Org on monitors that do not exist, with Openbox. `CI_DISPLAY` can name the display to take."""

    LEFT, RIGHT = (0, 0, 1024, 768), (1024, 0, 800, 600)

    def open(self, *, window_manager=True):
        (self.folder / "xorg.conf").write_text(_TWO_MONITORS)
        self.server = self.start(
            *("Xorg", *os.environ.get("CI_DISPLAY", "").split(), "-config", self.folder / "xorg.conf"),
            *("-logfile", self.folder / "xorg.log", "-displayfd", 1, "-nolisten", "tcp", "-noreset"),
            *("-novtswitch", "-sharevts"),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        with self.server.stdout:
            number = int(self.server.stdout.readline())
        self.environment |= {"DISPLAY": f":{number}", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.run("xrandr", "--output", "DUMMY0", "--mode", "1024x768", "--primary")
        if window_manager:
            self.start_window_manager()
        return self

    def start_window_manager(self):
        ready = self.folder / "openbox-is-ready"
        self.start(
            "openbox", "--startup", f"touch {ready}", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        until(ready.exists)

    def plug_in_second_monitor(self):
        self.run("xrandr", "--addmode", "DUMMY1", "800x600")
        self.run("xrandr", "--output", "DUMMY1", "--mode", "800x600", "--right-of", "DUMMY0")
        self.run("xrandr", "--query")  # The dummy driver calls it connected only when it is asked.

    def window(self):
        """The program's window, if it is shown."""
        return self.run("xdotool", "search", "--onlyvisible", "--class", "kitchen-table").strip()

    def rect(self):
        facts = self.run("xwininfo", "-id", window) if (window := self.window()) else ""
        return tuple(map(int, re.findall(r"(?:Absolute upper-left [XY]|Width|Height): +(-?\d+)", facts)))

    def state(self):
        return self.run("xprop", "-id", window, "_NET_WM_STATE") if (window := self.window()) else ""

    def is_in_front(self):
        return (window := self.window()) and window == self.run("xdotool", "getactivewindow").strip()

    def keys(self, *keys):
        self.run("xdotool", "key", "--delay", 40, *keys)

    def screen_saver_is_on(self):
        return xlib.screen_saver_is_on(self.environment["DISPLAY"])

    def idle_seconds(self):
        return xlib.idle_seconds(self.environment["DISPLAY"])

    def keyboard_is_grabbed(self):
        return xlib.keyboard_is_grabbed(self.environment["DISPLAY"])

    def middle_row(self):
        """The colours across the program's window."""
        if not (rect := self.rect()):
            return []
        left, top, width, height = rect
        return xlib.row(self.environment["DISPLAY"], top + height // 2)[left : left + width]

    def is_ready(self):
        """A window is there well before the program reads its events. Its first picture comes after."""
        return len(set(self.middle_row())) > 5  # An empty window has one colour, and a plain board 14.


class Wayland(Desktop):
    """Sway without a screen, and without Xwayland."""

    def open(self, config=""):
        (self.folder / "sway.conf").write_text(f"xwayland disable\noutput * mode 1024x768\n{config}\n")
        self.environment |= {
            "XDG_RUNTIME_DIR": str(self.folder),
            "SWAYSOCK": str(self.folder / "sway.sock"),
            "WLR_BACKENDS": "headless",
            "WLR_RENDERER": "pixman",
        }
        user = {}
        if os.geteuid() == 0:  # Sway is meant to be run by an ordinary user.
            os.chown(self.folder, _NOBODY, _NOBODY)
            user = {"user": _NOBODY, "group": _NOBODY}
        self.server = self.start("sway", "-c", self.folder / "sway.conf", stderr=subprocess.DEVNULL, **user)
        until(lambda: self.run("swaymsg", "-t", "get_version"))
        self.environment["WAYLAND_DISPLAY"] = until(lambda: list(self.folder.glob("wayland-?")))[0].name
        return self

    def window(self):
        nodes = [json.loads(self.run("swaymsg", "-t", "get_tree"))]
        for node in nodes:
            nodes += node["nodes"] + node["floating_nodes"]
        return next((node for node in nodes if node["name"] == TITLE), {})

    def is_ready(self):
        return bool(self.window())

    def comes_back_from(self, command):
        """Only a new window shows that the program has noticed."""
        before = self.window()["id"]
        self.run("swaymsg", command)
        until(lambda: self.window().get("id", before) != before and self.is_full_screen())

    def is_full_screen(self):
        window = self.window()
        return window.get("visible") and window["fullscreen_mode"]
