import pygame
import pytest

from game.play.players import NAME_LIMIT
from game.scenes.shared.name_entry import NamePage
from tests.driver import Finger, Keyboard, Pad
from tests.fonts import GREEK_FONT


@pytest.fixture
def typist(launch, only_fonts):
    only_fonts(GREEK_FONT)
    driver = launch(Keyboard)
    driver.press("mensch")
    driver.press("new_person")
    driver.press("name")
    return driver


def finished(driver):
    driver.strike(pygame.K_RETURN)
    return driver.page.person.name


def picture(driver):
    driver.frame()
    return pygame.image.tobytes(driver.app.display.surface, "RGB")


def shortcut(driver, key, mod, scancode=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=key, mod=mod, scancode=scancode)
    driver.frame()


@pytest.mark.parametrize("name", ["Γιώργος", "Жанна", "Ọlọ\u0301run"])
def test_a_name_that_a_font_has_is_taken_as_it_arrives(typist, name):
    for code_point in name:
        typist.type(code_point)
    assert finished(typist) == name


@pytest.mark.parametrize("pieces", [["小"], ["👩", "\u200d", "🚀"], ["\uf8ff"], ["\u0e49"]])
def test_a_letter_without_a_font_is_refused_visibly(typist, pieces):
    typist.type("Al")
    before = picture(typist)
    for piece in pieces:
        typist.type(piece)
    assert picture(typist) != before
    typist.type("x")
    typist.strike(pygame.K_BACKSPACE)
    assert picture(typist) == before
    assert finished(typist) == "Al"


def test_a_letter_too_many_is_refused_visibly_but_the_last_may_get_its_accent(typist):
    typist.type("q" * NAME_LIMIT)
    typist.type("\u0303")
    full = picture(typist)
    typist.type("x")
    assert picture(typist) != full
    assert finished(typist) == "q" * NAME_LIMIT + "\u0303"


@pytest.mark.parametrize(
    ("key", "mod", "name"),
    [
        (pygame.K_v, pygame.KMOD_LCTRL, "Anna Γιώργος Mar"),
        (pygame.K_v, pygame.KMOD_LGUI, "Anna Γιώργος Mar"),
        (ord("м"), pygame.KMOD_LCTRL, "Anna Γιώργος Mar"),
        (pygame.K_INSERT, pygame.KMOD_LSHIFT, "Anna Γιώργος Mar"),
        (pygame.K_v, pygame.KMOD_LCTRL | pygame.KMOD_RALT, ""),
    ],
)
def test_pasting(typist, key, mod, name):
    pygame.scrap.put_text("\n Anna\r\n\tΓιώργος\nMarie" + " and so on" * 100_000)
    shortcut(typist, key, mod, pygame.KSCAN_V)
    assert finished(typist) == name


def test_pasting_on_a_greek_layout_does_not_type_the_letter_of_the_key(typist):
    pygame.scrap.put_text("Anna")
    typist.strike(ord("ω"), mod=pygame.KMOD_LCTRL, scancode=pygame.KSCAN_V, text="ω")
    typist.strike(ord("ω"), scancode=pygame.KSCAN_V, text="ω")
    assert finished(typist) == "Annaω"


def test_text_that_an_input_method_hands_over_while_ctrl_is_held_is_kept(typist):
    typist.strike(pygame.K_LCTRL, mod=pygame.KMOD_LCTRL, text="Anna")
    assert finished(typist) == "Anna"


def test_backspace_takes_a_whole_letter_and_with_ctrl_a_word(typist):
    typist.type("Al Bo Cq\u0303\u0323")
    typist.strike(pygame.K_BACKSPACE)
    typist.strike(pygame.K_BACKSPACE)
    shortcut(typist, pygame.K_BACKSPACE, pygame.KMOD_LCTRL)
    typist.wait(1)
    assert finished(typist) == "Al"


@pytest.mark.parametrize(("seconds", "left"), [(0.3, "Annemari"), (0.7, "Anne"), (2, "")])
def test_backspace_goes_on_while_it_is_held(typist, seconds, left):
    typist.type("Annemarie")
    typist.strike(pygame.K_BACKSPACE, hold=seconds + 0.1)
    typist.wait(2)
    assert finished(typist) == left


def test_an_input_method_shows_its_work_and_keeps_its_keys(typist):
    typist.type("A")
    before = picture(typist)
    typist.post(pygame.TEXTEDITING, text="gio", start=3, length=0)
    assert picture(typist) != before
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        typist.strike(key)
    assert isinstance(typist.page, NamePage)
    typist.type("Γιώ")
    assert finished(typist) == "AΓιώ"


def test_a_name_from_a_computer_with_other_fonts_is_kept_and_its_colour_is_shown(typist, launch, only_fonts):
    typist.type("Γιώργος 2")
    finished(typist)
    typist.press("done")
    typist.press("start")
    typist.app.writer.wait()

    only_fonts()
    again = launch(Keyboard)
    again.press("mensch")
    player = again.page.seating.players[0]
    assert (player.name, again.page.control(("chair", 0)).label) == ("Γιώργος 2", player.colour)


@pytest.mark.parametrize("device", [Finger, Pad])
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_a_long_press_offers_a_letters_variants(launch, device, size):
    driver = launch(device, size=size)
    for key in ("mensch", "new_person", "name"):
        driver.press(key)
    for letter, variant in zip("lěclsa", "ľëçłşā", strict=True):
        assert variant not in driver.offered()
        driver.press(letter, hold=0.7)
        assert driver.page.screen.rect.contains(driver.page.control(variant).rect)
        driver.press(variant)
    driver.press("a")
    driver.press("done")
    assert driver.page.person.name == "Ľëçłşāa"


def test_a_finger_can_slide_on_to_a_variant(launch):
    driver = launch(Finger)
    for key in ("mensch", "new_person", "name"):
        driver.press(key)
    driver.down(driver.place_of("o"))
    driver.wait(0.7)
    driver.move(at := driver.place_of("ø"))
    driver.up(at)
    driver.frame()
    driver.press("done")
    assert driver.page.person.name == "Ø"
