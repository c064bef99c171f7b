from tests.desktop.desktops import end
from tests.waiting import until

COMPUTERS = ("play", "mensch", "--players", "easy,easy,easy,easy", "--seed", 1, "--speed", "quick")


def test_it_opens_where_it_was_left_while_that_place_exists(x11):
    x11.open().plug_in_second_monitor()
    program = x11.play()
    until(x11.is_in_front)
    x11.run("wmctrl", "-ir", x11.window(), "-e", "0,1100,80,600,400")
    left_at = until(lambda: (rect := x11.rect())[2:] == (600, 400) and rect)

    def start_again(stored):
        nonlocal program
        until(lambda: stored(x11.settings()))
        assert end(program) == 0
        program = x11.play()

    start_again(lambda it: it.get("window", {}).get("size") == [600, 400])
    until(lambda: x11.rect() == left_at)
    x11.run("wmctrl", "-ir", x11.window(), "-b", "add,maximized_vert,maximized_horz")
    start_again(lambda it: it["window"]["maximised"])
    until(lambda: "MAXIMIZED" in x11.state() and x11.rect()[0] == 1024)
    x11.run("wmctrl", "-ir", x11.window(), "-b", "remove,maximized_vert,maximized_horz")
    until(lambda: x11.rect() == left_at and not x11.settings()["window"]["maximised"])
    x11.keys("F11")
    start_again(lambda it: it["fullscreen"])
    until(lambda: x11.rect() == x11.RIGHT and x11.is_in_front())
    x11.keys("F11")
    until(lambda: x11.rect() == left_at)
    x11.run("xrandr", "--output", "DUMMY1", "--off")
    start_again(lambda it: not it["fullscreen"])
    left, _top, width, _height = until(x11.rect)
    assert 0 <= left <= 1024 - width


def test_over_a_game_the_screen_sleeps_only_while_it_is_minimised(x11):
    x11.open().play(*COMPUTERS)
    until(x11.actions)
    x11.run("xset", "s", 1)
    until(lambda: x11.idle_seconds() > 3)
    assert not x11.screen_saver_is_on()
    window = x11.window()
    x11.run("xdotool", "windowminimize", window)
    until(x11.screen_saver_is_on)
    played = len(x11.actions())
    x11.run("wmctrl", "-ia", window)
    until(lambda: len(x11.actions()) > played + 2)


def test_f11_changes_what_is_seen_also_after_the_window_managers_own_full_screen(x11):
    x11.open().play()
    until(x11.is_in_front)
    for change, is_full in (("add", True), (None, False), (None, True), ("remove", False), (None, True)):
        if change:
            x11.run("wmctrl", "-ir", x11.window(), "-b", f"{change},fullscreen")
        else:
            x11.keys("F11")
        until(lambda is_full=is_full: (x11.rect() == x11.LEFT) == is_full)


def test_the_screen_sleeps_over_the_menu(x11):
    x11.open().play()
    x11.run("xset", "s", 1)
    until(x11.screen_saver_is_on)


def test_it_finds_a_sound_server_that_comes_late_or_comes_back(x11):
    socket = x11.folder / "pulse"
    x11.environment |= {"SDL_AUDIODRIVER": "pulseaudio", "PULSE_SERVER": f"unix:{socket}"}
    x11.open().play(*COMPUTERS)
    until(x11.actions)
    for _time in range(2):
        server = x11.start(
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--log-level=0", "-L", "module-null-sink"),
            *("-L", f"module-native-protocol-unix socket={socket}"),
        )
        until(lambda: x11.run("pactl", "list", "short", "sink-inputs"))
        end(server)


def test_tablet_mode_is_full_screen_on_wayland(wayland):
    wayland.open().play("--tablet")
    until(wayland.is_full_screen)
