"""A player who cannot see has only the keys, and what the screen reader is told."""

import random
import re

import pygame
import pytest

from game.engine.actions import Throw
from game.games.catalogue import GAMES
from game.games.vlacek.state import Show
from game.play.players import FACES
from game.play.session import GameSession
from game.storage.kiosk import Kiosk
from game.ui.widgets.spoken_controls import words_for
from tests.driver import Keyboard
from tests.listener import Listener
from tests.tables import session_at, setup_for, sit_down
from tests.tour import SHORT_NAMES, tour

TOOLS = ("Pause", "Take back", "Hint", "the last turn again")
A_PIECE = re.compile(r"(Piece|Ball|Olivia|Brutus): |A piece")


class BlindPlayer:
    """It never looks at the program, only at the announcements."""

    def __init__(self, driver):
        self._strike, self._frame, self.heard = driver.strike, driver.frame, driver.speech.announced
        self._chance = random.Random(1)

    def strike(self, key):
        """Returns what is said at once."""
        before = len(self.heard)
        self._strike(key)
        return self.heard[before:]

    def wait_for_silence(self):
        quiet = 0
        while quiet < 12:
            before = len(self.heard)
            self._frame()
            quiet = 0 if len(self.heard) > before else quiet + 1

    def go_to(self, words):
        for _ in range(60):
            if any(it.startswith(words) for it in self.strike(pygame.K_TAB)):
                return self.strike(pygame.K_RETURN)
        raise AssertionError(f"“{words}” was never announced")

    def answer(self):
        if self.heard[-1] == "Throw":
            self.strike(pygame.K_RETURN)
            return
        choices = [self.heard[-1]]
        while (said := self.strike(pygame.K_TAB)) and said[0] not in choices[: -1 or 1] and len(choices) < 40:
            choices += said
        moves = [it for it in choices if not it.endswith(TOOLS) and not A_PIECE.match(it)]
        best = [it for it in moves if re.search("into the hole|to zone|Olivia helps", it)]
        self.go_to(self._chance.choice(best or moves or [it for it in choices if A_PIECE.match(it)]))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_played_from_the_menu_to_its_end_by_announcements_and_keys(launch, name):
    driver = launch(Keyboard, size=(320, 320), speed="instant", speech=Listener(screen_reader=True))
    player = BlindPlayer(driver)
    player.go_to(GAMES[name].title)
    player.go_to("Play")
    for _ in range(3000):
        player.wait_for_silence()
        if any(re.search(r" wins?!", it) for it in player.heard[-6:]):
            break
        player.answer()
    else:
        pytest.fail("no winner was announced")
    assert not driver.speech.said
    assert sum("D describes the position" in it for it in player.heard) == 1
    driver.until(driver.offered)
    player.wait_for_silence()
    assert player.heard[-1] == "Rematch"


def test_the_question_is_put_again_after_a_pause(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True))
    sit_down(driver, session_at("vlacek", {"trains": {"0": "2 out", "2": "5 out"}}))
    player = BlindPlayer(driver)
    assert player.strike(pygame.K_ESCAPE) == ["Pause.", "Play on"]
    assert player.strike(pygame.K_RETURN) == ["Red. Press Enter to throw.", "Throw"]


def test_each_choice_says_what_it_would_do_and_one_key_describes_the_position(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True))
    position = {"pieces": {"0": ["0", "10", "home", "home"], "2": ["3", "z9.2", "home", "home"]}}
    sit_down(driver, session_at("mensch", position, 3))
    player = BlindPlayer(driver)
    heard = [words for _ in range(12) for words in player.strike(pygame.K_TAB)]
    assert "From square 0 to square 3. Pushes: Blue." in heard
    (described,) = player.strike(pygame.K_d)
    assert described.startswith("Dice: 3. Red: square 0. square 10. At home: 2. 0 points. Blue: square 3.")
    assert "zone 9, 2 points" in described


def test_undo_and_redo_are_told_with_the_question_and_the_dice_that_they_lead_to(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True), speed="instant")
    position = {"pieces": {"0": ["0", "10", "home", "home"], "2": ["25", "home", "home", "home"]}}
    table = sit_down(driver, session_at("mensch", position, 3))
    player = BlindPlayer(driver)
    driver.press(table.session.match.legal_actions[0])
    player.wait_for_silence()
    taken_back, question, dice, *_focus = player.strike(pygame.K_z)
    assert (taken_back, question[:4], dice) == ("Taken back.", "Red.", "Dice: 3.")
    assert player.strike(pygame.K_y)[:2] == ["Played again.", "Blue. Press Enter to throw."]


def test_each_real_die_is_told_as_it_is_typed(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True), speed="instant")
    session = GameSession(setup_for("popeye", real_dice=True))
    while session.match.position.opening or session.match.dice != 2:
        session.apply(session.match.legal_actions[0])
    sit_down(driver, session)
    player = BlindPlayer(driver)
    player.wait_for_silence()
    assert "Throw, and type what came up." in " ".join(player.heard)
    assert player.strike(pygame.K_5) == ["5. And the next die?"]
    assert player.strike(pygame.K_BACKSPACE) == ["Taken back."]
    player.strike(pygame.K_4)
    player.strike(pygame.K_2)
    player.wait_for_silence()
    assert any(it.endswith(" throws 4, 2.") for it in player.heard)


@pytest.mark.parametrize(
    ("kinds", "chosen", "is_secret"),
    [
        (("human", "human"), (), True),
        (("human", "human"), (Show("stone"),), False),
        (("human", "easy"), (), False),
        (("human", "human", "easy", "easy"), (), False),
    ],
)
def test_hands_are_secret_only_while_a_person_has_yet_to_answer(launch, kinds, chosen, is_secret):
    driver = launch(Keyboard, speech=Listener(screen_reader=True))
    others = dict.fromkeys("13" if len(kinds) == 4 else "", "waiting")
    session = session_at("vlacek", {"trains": {"0": "2 out", "2": "5 out", **others}}, kinds=kinds)
    for action in (Throw((3,)), *chosen):
        session.apply(action)
    sit_down(driver, session)
    player = BlindPlayer(driver)
    heard = {words for _ in range(12) for words in player.strike(pygame.K_TAB)} - set(TOOLS)
    assert heard == ({"A secret hand"} if is_secret else {"Paper", "Scissors", "Stone"})


def test_a_pages_texts_are_told_after_its_greeting_and_when_a_press_brings_others(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True))
    player = BlindPlayer(driver)
    greeting, text, _focus = player.go_to("Album")
    assert (greeting, text[:20]) == ("Our album", "Choose your own face")
    assert player.go_to("Cups") == ["Cups that you play to their end are kept here."]
    assert player.strike(pygame.K_RETURN) == []


def test_a_turned_page_is_told_by_its_number_and_only_one_button_is_called_back(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True))
    for number in range(12):
        driver.app.people.add(f"Eva {number}", FACES[number], "Red")
    player = BlindPlayer(driver)
    player.go_to("Album")
    assert player.go_to("One page back") == ["2 / 2."]
    assert [words_for(it, driver.page.widgets) for it in driver.page.controls].count("Back") == 1


def test_a_kiosks_visitor_is_told_the_game_and_not_where_to_tap(launch):
    driver = launch(Keyboard, kiosk=Kiosk(), speech=Listener(screen_reader=True))
    assert BlindPlayer(driver).go_to("Můj vláček") == ["Můj vláček.", "Play"]


def test_each_new_sticker_is_told_with_its_owner(launch):
    driver = launch(speech=Listener(screen_reader=True))
    driver.stop_drawing()
    next(it for it in tour(driver) if it == "new-stickers")
    *_earlier, told, _focus = driver.speech.announced
    assert all(f"{name}: " in told for name in SHORT_NAMES[:3])
    assert all(it.words in told for it in driver.page.controls if it.key != "back")
