import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.scenes.kiosk.operator import OperatorPage
from game.scenes.kiosk.pin import FIRST_PAUSE, PinPage
from game.scenes.menu.page import Menu
from game.storage.kiosk import Hours, Kiosk, seal_pin
from game.storage.kiosk_file import offered_boards, read_kiosk
from game.system.resources import shipped
from game.yaml_files.mistakes import BadFile
from tests.driver import Finger
from tests.paths import SAMPLES
from tests.tables import COMMAND, run
from tests.waiting import HUNG_SECONDS, until

WITH_PIN = Kiosk(sealed_pin=seal_pin("0420"))


def write(home, content):
    home.mkdir(exist_ok=True)
    (home / "kiosk.yaml").write_bytes(content)


def enter(driver, pin):
    for key in (*pin, "enter"):
        driver.press(key)


def test_a_visitor_has_no_way_out(launch):
    driver = launch(Finger, kiosk=Kiosk(games=("vlacek",), languages=("de", "cs"), volume_cap=50))
    assert set(driver.offered()) == {"vlacek", "workshop", "language", "settings", "new_visitor"}
    for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
        driver.post(kind)
    driver.post(pygame.DROPFILE, file=str(shipped("boards") / "mensch.yaml"))
    driver.tap((5, 5), hold=4)
    assert driver.app.running
    assert isinstance(driver.page, Menu)
    assert not pygame.display.get_allow_screensaver()
    driver.press("settings")
    assert not {"tablet", "fullscreen", "round_table"} & set(driver.offered())
    driver.tap(driver.page.control("volume").rect.move(-2, 0).midright)
    assert driver.app.speaker.volume == 0.5
    languages = [driver.press("language") or driver.app.preferences.language for _ in range(3)]
    assert languages == ["cs", "de", "cs"]


def test_the_operator_holds_the_corner_and_wrong_tries_cost_a_pause(launch):
    driver = launch(Finger, kiosk=WITH_PIN)
    driver.tap((5, 5), hold=2)
    assert isinstance(driver.page, Menu)
    driver.tap((5, 5), hold=3.2)
    for wrong in ("420", "1111", "04200"):
        enter(driver, wrong)
    driver.press("back")
    driver.tap((5, 5), hold=3.2)
    assert isinstance(driver.page, PinPage)
    assert "enter" not in driver.offered()
    driver.wait(FIRST_PAUSE)
    assert isinstance(driver.page, PinPage)
    enter(driver, "0420")
    assert isinstance(driver.page, OperatorPage)
    driver.press("quit")
    assert (driver.app.running, driver.app.next_kiosk) == (False, None)


def test_the_shipped_file_says_what_the_defaults_are(home):
    assert read_kiosk() == Kiosk()
    write(home, (shipped("assets") / "kiosk.yaml").read_bytes())
    assert read_kiosk() == Kiosk()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_frozen_sample_of_format_1_as_editors_save_it(home, encoding):
    text = (SAMPLES / "kiosk-1.yaml").read_text(encoding="utf-8")
    write(home, text.replace("\n", " \r\n").replace("layout", "Layout").encode(encoding))
    kiosk = read_kiosk()
    assert kiosk == Kiosk(("vlacek", "mensch"), ("cs", "de"), True, 45, 30, kiosk.sealed_pin)
    assert kiosk.opens_with("0420")


def test_every_mistake_is_named_with_its_line_before_the_screen_is_taken(home):
    write(home, b"games: [mensh]\nidle_seconds: 1,5\npin: 1234\nvolum_cap: 3\n")
    with pytest.raises(BadFile):
        read_kiosk()
    ended = run("--kiosk", SDL_VIDEODRIVER="none")
    lines = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert [line.removeprefix(str(home / "kiosk.yaml"))[:3] for line in lines] == [":1:", ":2:", ":3:", ":4:"]
    assert "1234" not in lines[2].removeprefix(str(home))


@pytest.mark.parametrize(
    "before", [None, "idle_seconds: 45\r\npin: old\r\n".encode("utf-16"), b"idle_seconds: 45"]
)
def test_kiosk_setup_stores_no_pin_in_the_clear(home, before):
    if before:
        write(home, before)
    subprocess.run([COMMAND, "kiosk-setup"], input=b"97531086\n", check=True, capture_output=True)
    assert b"97531086" not in (home / "kiosk.yaml").read_bytes().replace(b"\0", b"")
    assert read_kiosk().opens_with("97531086")
    assert read_kiosk().idle_seconds == (45 if before else Kiosk().idle_seconds)


@pytest.mark.skipif(sys.platform != "linux", reason="looks into /proc")
def test_sigterm_ends_it_with_status_0():
    with subprocess.Popen([COMMAND, "--kiosk"]) as program:
        # The writer's thread starts after the signal's handler is in place.
        until(
            lambda: program.poll() is not None or len(list(Path(f"/proc/{program.pid}/task").iterdir())) > 1
        )
        program.send_signal(signal.SIGTERM)
        assert program.wait(HUNG_SECONDS) == 0


def test_a_palm_in_the_corner_does_not_interrupt_a_game(launch):
    driver = launch(Finger, kiosk=WITH_PIN)
    driver.press("mensch")
    driver.press("start")
    table = driver.page
    driver.tap((5, 5), hold=12)
    assert driver.page is table
    driver.tap((5, 5), hold=4)
    assert isinstance(driver.page, PinPage)


@pytest.mark.parametrize(
    ("written", "hours"),
    [
        ("08:00-18:00", Hours(480, 1080)),
        ("8.30 – 24", Hours(510, 1440)),
        ("22-6", Hours(1320, 360)),
        ("Always", None),
    ],
)
def test_hours_as_people_write_them(home, written, hours):
    write(home, f"hours: {written}".encode())
    assert read_kiosk().hours == hours


@pytest.mark.parametrize(
    "line", ["hours: 8-8", "hours: 08:00", "hours: 8-25", "boards: [mensch-bedtim.yaml]"]
)
def test_wrong_hours_and_unknown_boards_are_named(home, line):
    write(home, f"cup: no\n{line}".encode())
    with pytest.raises(BadFile, match=":2: "):
        read_kiosk()


def test_listed_boards_choose_the_games_unless_those_are_listed_too(home):
    write(home, b"boards: Vlacek-Snail, mensch.yaml, vlacek.yaml")
    kiosk = read_kiosk()
    assert kiosk.games == ("vlacek", "mensch")
    assert [it.name for it in offered_boards(kiosk, "vlacek")] == ["vlacek-snail.yaml", "vlacek.yaml"]
    write(home, b"boards: [mensch.yaml]\ngames: [mensch, popeye]")
    assert offered_boards(read_kiosk(), "popeye")[0].name == "popeye-bedtime.yaml"
