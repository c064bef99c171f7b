"""Long presses, palms, keyboard layouts and the system's shortcuts."""

import pygame
import pytest

from game.engine.actions import Throw
from game.play.session import GameSession
from game.scenes.game.pause import Pause
from game.scenes.menu.page import Menu
from game.scenes.setup.page import SetupPage
from tests.driver import Finger, Keyboard
from tests.tables import setup_for, sit_down


def throws(table):
    return [step.action for step in table.session.match.steps]


def table_for(driver, **setup):
    return sit_down(driver, GameSession(setup_for("mensch", **setup)))


@pytest.mark.parametrize("seconds", [1.7, 20])
def test_a_lone_finger_counts_however_long_it_stays(launch, seconds):
    driver = launch(Finger)
    driver.press("mensch", hold=seconds)
    assert isinstance(driver.page, SetupPage)
    table = table_for(driver)
    driver.press("throw", hold=seconds)
    assert len(throws(table)) == 1


def test_a_long_press_counts_while_a_hand_has_been_resting_far_away(launch):
    driver = launch(Finger)
    table = table_for(driver)
    x, y = table.control("throw").rect.center
    driver.down((800 - x, 480 - y), finger=5)
    driver.wait(1)
    driver.press("throw", hold=3)
    assert len(throws(table)) == 1


@pytest.mark.parametrize(("apart", "delay"), [(30, 0), (30, 1), (300, 0)])
@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_a_hand_or_an_arm_that_rests_presses_nothing(launch, apart, delay, order):
    driver = launch(Finger)
    x, y = driver.page.control("mensch").rect.center
    places = {1: (x, y), 2: (x + apart, y)}
    for finger, place in places.items():
        driver.down(place, finger)
        driver.wait(delay)
    driver.wait(2)
    for finger in order:
        driver.up(places[finger], finger)
        driver.wait(0.2)
    assert isinstance(driver.page, Menu)


def test_a_palm_gives_no_game_up(launch):
    driver = launch(Finger)
    table_for(driver)
    driver.press("pause")
    driver.wait(1)
    button = driver.page.control("give_up").rect
    driver.down(button.center, finger=1)
    driver.down(button.move(30, 0).center, finger=2)
    driver.wait(3)
    assert isinstance(driver.page, Pause)


@pytest.mark.parametrize(
    ("key", "scancode", "text"),
    [
        (pygame.K_3, pygame.KSCAN_3, "3"),
        (ord("š"), pygame.KSCAN_3, "š"),
        (pygame.K_QUOTEDBL, pygame.KSCAN_3, '"'),
        (ord("۳"), pygame.KSCAN_3, "۳"),
        (pygame.K_KP_3, pygame.KSCAN_KP_3, ""),
    ],
)
def test_the_key_marked_3_is_one_3_on_any_layout_however_long_it_is_held(launch, key, scancode, text):
    driver = launch(Keyboard)
    table = table_for(driver, real_dice=True)
    driver.strike(key, scancode=scancode, text=text)
    driver.until_asked()
    driver.type("3")  # The text repeats while a key is held.
    assert throws(table) == [Throw((3,))]


@pytest.mark.parametrize(
    ("letter", "scancode", "mod", "takes_back"),
    [
        ("z", pygame.KSCAN_Y, 0, True),  # German
        ("y", pygame.KSCAN_Z, 0, False),
        ("я", pygame.KSCAN_Z, 0, True),  # Russian
        ("ζ", pygame.KSCAN_Z, 0, True),  # Greek
        ("ผ", pygame.KSCAN_Z, 0, True),  # Thai
        (";", pygame.KSCAN_Z, 0, False),  # Dvorak
        ("à", pygame.KSCAN_Z, 0, False),  # Bépo
        ("z", pygame.KSCAN_Z, pygame.KMOD_CAPS | pygame.KMOD_NUM, True),
        ("z", pygame.KSCAN_Z, pygame.KMOD_LALT, False),
    ],
)
def test_z_is_the_key_that_is_marked_so(launch, letter, scancode, mod, takes_back):
    driver = launch(Keyboard)
    table = table_for(driver, real_dice=True)
    driver.press(("face", 3))
    driver.until_asked()
    driver.strike(ord(letter), scancode=scancode, mod=mod)
    assert (not throws(table)) == takes_back


@pytest.mark.parametrize(("system", "mod"), [("linux", pygame.KMOD_LCTRL), ("darwin", pygame.KMOD_LGUI)])
def test_the_usual_shortcuts_take_back_and_redo(launch, monkeypatch, system, mod):
    driver = launch(Keyboard)
    table = table_for(driver, real_dice=True)
    driver.press(("face", 3))
    driver.until_asked()
    monkeypatch.setattr("game.ui.input.keys.sys", type("System", (), {"platform": system}))
    driver.strike(pygame.K_z, mod=mod)
    assert not throws(table)
    driver.strike(pygame.K_z, mod=mod | pygame.KMOD_LSHIFT)
    assert throws(table) == [Throw((3,))]


@pytest.mark.parametrize("mod", [pygame.KMOD_LGUI, pygame.KMOD_RCTRL, pygame.KMOD_LALT])
def test_a_system_shortcut_is_no_game_key(launch, mod):
    driver = launch(Keyboard)
    table = table_for(driver)
    for key in (pygame.K_m, pygame.K_p, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_F1, pygame.K_RETURN):
        driver.strike(key, mod=mod)
    assert driver.page is table
    assert not throws(table)
    assert not driver.app.settings.muted
    assert driver.app.settings.fullscreen == (mod == pygame.KMOD_LALT)


def test_a_shortcut_types_nothing_into_a_name_but_altgr_does(launch):
    driver = launch(Keyboard)
    driver.press("mensch")
    driver.press("new_person")
    driver.press("name")
    driver.strike(pygame.K_m, mod=pygame.KMOD_LGUI, text="m")
    driver.strike(pygame.K_l, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT, text="Ł")
    driver.press("done")
    assert driver.page.control("name").label == "Ł"


def test_the_mute_key_ends_the_silence_of_a_volume_of_nothing(launch):
    driver = launch(Keyboard)
    driver.app.preferences.change(volume=0)
    driver.strike(pygame.K_m)
    assert driver.app.speaker.volume == 0.7
    driver.strike(pygame.K_m)
    assert driver.app.speaker.volume == 0
