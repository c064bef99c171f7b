import operator
import sys

from game.storage.kiosk import seal_pin
from tests.tables import run
from tests.waiting import HUNG_SECONDS, until

OTHER_PROGRAM = """
import os, time, pygame
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
pygame.display.set_mode((200, 200))
time.sleep(600)
"""


def holds(x11, monitor):
    is_in_place = x11.rect() == monitor and x11.is_in_front() and "FULLSCREEN" in x11.state()
    return is_in_place and x11.keyboard_is_grabbed()


def mark_window(x11):
    """Window numbers are reused, so only a mark tells a window from the next."""
    window = x11.window()
    x11.run("xprop", "-id", window, "-f", "MARK", "8s", "-set", "MARK", "seen")
    return window


def is_marked(x11):
    return "seen" in x11.run("xprop", "-id", x11.window(), "MARK")


def test_it_comes_back_from_whatever_the_window_manager_does(x11):
    kiosk = x11.open().play("--kiosk")
    until(lambda: holds(x11, x11.LEFT))
    first = mark_window(x11)
    x11.keys("alt+Tab", "alt+F4", "super+d", "ctrl+alt+Right", "alt+Return", "F11")
    x11.run("wmctrl", "-ic", first)
    menu = x11.middle_row()
    x11.keys("Return")  # When the next page shows, all that came before has been read.
    until(lambda: sum(map(operator.ne, menu, x11.middle_row())) > len(menu) / 2)
    assert holds(x11, x11.LEFT)
    assert is_marked(x11)
    for deed in (
        "xdotool windowminimize {}",
        "wmctrl -ir {} -b remove,fullscreen",
        "wmctrl -s 1",
        "wmctrl -k on",
    ):
        x11.run(*deed.format(mark_window(x11)).split())
        until(lambda: not is_marked(x11) and holds(x11, x11.LEFT))
    assert kiosk.poll() is None


def test_another_program_does_not_stay_in_front(x11):
    x11.open().play("--kiosk")
    until(lambda: holds(x11, x11.LEFT))
    mark_window(x11)
    x11.start(sys.executable, "-c", OTHER_PROGRAM)
    until(lambda: "pygame" in x11.run("wmctrl", "-l"))
    x11.run("wmctrl", "-a", "pygame")
    until(lambda: not is_marked(x11) and holds(x11, x11.LEFT))


def test_it_follows_a_late_window_manager_a_late_monitor_and_a_new_resolution(x11):
    x11.write("kiosk.yaml", "monitor: 2")
    x11.open(window_manager=False).play("--kiosk")
    until(lambda: x11.rect() == x11.LEFT)
    x11.start_window_manager()
    x11.plug_in_second_monitor()
    until(lambda: holds(x11, x11.RIGHT))
    x11.run("xrandr", "--addmode", "DUMMY1", "640x480")
    x11.run("xrandr", "--output", "DUMMY1", "--mode", "640x480")
    until(lambda: holds(x11, (1024, 0, 640, 480)))


def test_the_pin_is_typed_on_a_czech_number_row(x11):
    x11.write("kiosk.yaml", f"pin: {seal_pin('2340')}")
    x11.open().run("setxkbmap", "cz")
    kiosk = x11.play("--kiosk")
    until(lambda: holds(x11, x11.LEFT))
    x11.run("xdotool", "mousemove", 5, 5, "mousedown", 1)
    table = x11.middle_row()[0]
    until(lambda: x11.middle_row()[0] != table)  # The PIN's dialog dims it.
    x11.run("xdotool", "mouseup", 1)
    x11.keys("ecaron", "scaron", "ccaron", "eacute", "Return")
    x11.keys("shift+Tab", "Return")  # From OK to Quit.
    assert kiosk.wait(HUNG_SECONDS) == 0


def test_it_fails_when_the_x_server_ends(x11):
    kiosk = x11.open().play("--kiosk")
    x11.server.terminate()
    assert kiosk.wait(HUNG_SECONDS) == 1


def test_a_start_before_the_desktop_fails(x11):
    x11.environment["DISPLAY"] = f"{x11.folder}/no-server"  # Any number might be taken by a real one.
    ended = run(
        "--kiosk", SDL_VIDEODRIVER=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None, **x11.environment
    )
    assert (ended.returncode, ended.stderr) == (1, "kitchen-table: there is no display to open a window on\n")


def test_on_wayland_it_stays_full_screen_and_fails_when_the_compositor_ends(wayland):
    kiosk = wayland.open("output * scale 1.5\nfor_window [title=.] floating enable").play("--kiosk")
    until(wayland.is_full_screen)
    wayland.run("swaymsg", "kill")
    wayland.comes_back_from("fullscreen disable, resize set 400 400")
    wayland.server.terminate()
    assert kiosk.wait(HUNG_SECONDS) == 1
    assert kiosk.stderr.read().endswith("kitchen-table: the display has gone\n")


def test_on_wayland_it_follows_to_another_workspace(wayland):
    wayland.open().start("wtype", "-s", 600_000)
    until(lambda: "keyboard" in wayland.run("swaymsg", "-t", "get_inputs"))
    wayland.play("--kiosk")
    until(wayland.is_full_screen)
    wayland.comes_back_from("floating enable, fullscreen disable")  # By then it has seen the focus.
    wayland.comes_back_from("workspace 2")


def test_on_wayland_it_takes_the_monitor_that_it_is_given(wayland):
    wayland.write("kiosk.yaml", "monitor: 2")
    wayland.open().run("swaymsg", "create_output")
    wayland.play("--kiosk")
    until(lambda: wayland.is_full_screen() and wayland.window()["rect"]["x"] == 1024)


def test_it_goes_on_in_a_new_window_with_what_the_operator_has_changed(x11):
    x11.write("kiosk.yaml", f"pin: {seal_pin('2340')}\ngames: [mensch]")
    kiosk = x11.open().play("--kiosk")
    until(lambda: holds(x11, x11.LEFT))
    mark_window(x11)
    x11.run("xdotool", "mousemove", 5, 5, "mousedown", 1)
    table = x11.middle_row()[0]
    until(lambda: x11.middle_row()[0] != table)
    x11.run("xdotool", "mouseup", 1)
    x11.keys(
        *"2340", "Return", "shift+Tab", "shift+Tab", "Return", *"1357", "Return", *"1357", "Return", "Escape"
    )
    until(lambda: holds(x11, x11.LEFT) and not is_marked(x11))
    assert kiosk.poll() is None
