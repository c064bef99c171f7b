"""What the voice says, and when."""

import random
from collections import Counter

import pygame
import pytest

from game.engine.actions import Throw
from game.games.catalogue import GAMES
from game.games.vlacek.state import Show
from game.play.narrator import REMINDER_SECONDS
from game.play.session import GameSession
from game.scenes.kiosk.show import moving_show
from game.speech.voice import REMARK_SECONDS
from game.storage.kiosk import Kiosk
from game.ui.widgets import Label
from game.ui.widgets.spoken_controls import words_for
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.listener import Listener
from tests.speech.transcript import endings, named_session, play_at_a_familys_pace
from tests.tables import session_at, setup_for, sit_down
from tests.tour import tour

AT_THE_SIGNAL = {"trains": {"0": "7 out signal", "2": "waiting"}}
TWO_OUT = {"pieces": {"0": ["0", "10", "home", "home"], "2": ["3", "home", "home", "home"]}}


def test_it_says_whose_turn_it_is_what_is_needed_and_why_the_turn_is_lost(launch):
    driver = launch()
    table = sit_down(driver, session_at("vlacek", AT_THE_SIGNAL))
    assert all(word in driver.speech.words[-1] for word in ("Red", "2, 4 or 6"))
    driver.wait(5)
    table.turns.answer(Throw((3,)))
    driver.wait(1.2)
    reason = table.tabletop.card.caption.text
    driver.until(lambda: len(driver.speech.said) == 2)
    assert driver.speech.words[1] == reason
    assert "red" in driver.speech.words[1].lower()
    driver.until_asked()
    driver.wait(5)
    assert all(word in driver.speech.words[2] for word in ("Blue", "6"))


@pytest.mark.parametrize("name", GAMES)
def test_it_says_less_and_less_finishes_its_sentences_and_names_the_winner(launch, name):
    driver = launch(size=(320, 320))
    session = named_session(name, ("human", "human"))
    play_at_a_familys_pace(driver, session)
    said, third = driver.speech.said, driver.now / 3
    letters = Counter()
    for it in said[:-1]:
        letters[it.time // third] += len(it.words)
    assert letters[2] < letters[0]
    assert endings(driver)["cut by the game"] == 0
    assert session.setup.player(session.match.winners[0]).name in said[-1].words


def test_it_helps_twice_when_somebody_hesitates_and_then_leaves_them_in_peace(launch):
    driver = launch()
    sit_down(driver, session_at("mensch", TWO_OUT, 3))
    began = driver.now
    driver.wait(120)
    first, *reminders = driver.speech.said
    assert [round(it.time - began) for it in reminders] == list(REMINDER_SECONDS)
    assert reminders[0].words.endswith("Choose a piece to move.")
    assert first.words.endswith("Choose a piece to move.")
    assert "bulb" in reminders[1].words


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_a_press_cuts_it_short(launch, device):
    driver = launch(device)
    sit_down(driver, session_at("vlacek", AT_THE_SIGNAL))
    assert driver.speech.said
    assert not driver.speech.stops
    driver.press("throw")
    assert driver.speech.stops


def test_a_question_that_was_answered_before_its_turn_to_be_spoken_is_dropped(launch):
    driver = launch()
    table = sit_down(driver, session_at("vlacek", AT_THE_SIGNAL))
    table.turns.answer(Throw((3,)))
    driver.until_asked()
    driver.app.voice.say("A remark that takes a long time to say")
    driver.app.voice.say_next("Stale")
    table.turns.answer(Throw((1,)))
    driver.wait(5)
    assert "Stale" not in driver.speech.words


@pytest.mark.parametrize("screen_reader", [False, True])
def test_escape_cuts_it_short(launch, screen_reader):
    driver = launch(Keyboard, speech=Listener(screen_reader=screen_reader))
    sit_down(driver, session_at("vlacek", AT_THE_SIGNAL))
    stops = len(driver.speech.stops)
    driver.strike(pygame.K_ESCAPE)
    assert len(driver.speech.stops) > stops


def test_words_end_with_their_page(launch):
    driver = launch()
    sit_down(driver, session_at("vlacek", AT_THE_SIGNAL))
    driver.app.voice.say_next("Stale")
    driver.app.pages.go_home()
    driver.wait(5)
    assert driver.speech.stops
    assert "Stale" not in driver.speech.words


def test_after_a_change_of_language_the_player_is_named_and_reminded_in_the_new_one(launch):
    driver = launch()
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.press("pause")
    driver.app.preferences.change(language="de")
    driver.press("resume")
    driver.wait(REMINDER_SECONDS[0] + 1)
    assert driver.speech.words[-2:] == ["Rot.", f"Rot. {table.tabletop.card.caption.text}"]


def test_reminders_that_fell_due_while_the_window_was_minimised_begin_afresh(launch):
    driver = launch()
    sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.post(pygame.WINDOWMINIMIZED, window=driver.app.display.window)
    driver.wait(60)
    driver.post(pygame.WINDOWRESTORED, window=driver.app.display.window)
    restored = driver.now
    driver.wait(60)
    assert [round(it.time - restored) for it in driver.speech.said[1:]] == list(REMINDER_SECONDS)


def test_no_reminder_points_to_a_hint_that_is_on_show(launch):
    driver = launch()
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.press("hint")
    driver.until(lambda: table.choices.picker.hinted)
    driver.wait(40)
    assert driver.speech.words[-1] == "Red. Choose a piece to move."


@pytest.mark.parametrize(
    ("screen_reader", "words"),
    [(False, "Blue wins and may stay!"), (True, "Red: Stone. Blue: Paper.")],
)
def test_it_says_who_has_won_a_duel(launch, screen_reader, words):
    driver = launch(Keyboard, speech=Listener(screen_reader=screen_reader))
    sit_down(driver, session_at("vlacek", {"trains": {"0": "2 out", "2": "5 out"}}, 3))
    for hand in ("stone", "paper"):
        driver.wait(1)
        driver.press(("button", Show(hand)))
        driver.until_asked()
    assert words in driver.speech.words + driver.speech.announced


def test_it_reads_hints_and_rule_cards(launch):
    driver = launch()
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    driver.press("hint")
    driver.until(lambda: table.choices.picker.hinted)
    assert driver.speech.words[-1] == f"{table.tabletop.card.caption.text}."
    driver.press("pause")
    driver.press("rules")
    for card in table.view.rule_cards[:2]:
        assert driver.speech.words[-1].endswith(card.text)
        driver.press("next")


@pytest.mark.parametrize("screen_reader", [False, True])
def test_nothing_that_is_said_depends_on_the_first_hand_of_a_duel(launch, screen_reader):
    heard = set()
    for hand in ("paper", "scissors", "stone"):
        random.seed(1)  # The buttons are shuffled, and the second player hears the first of them.
        driver = launch(Keyboard, speech=Listener(screen_reader=screen_reader))
        sit_down(driver, session_at("vlacek", {"trains": {"0": "2 out", "2": "5 out"}}, 3))
        driver.frame()
        driver.press(("button", Show(hand)))
        driver.wait(40)
        heard.add(frozenset(driver.speech.words + driver.speech.announced))
    assert len(heard) == 1
    assert heard.pop()


@pytest.mark.parametrize(
    ("options", "volumes"),
    [
        ({"volume": 50}, {0.5}),
        ({"volume": 50, "kiosk": Kiosk(volume_cap=40)}, {0.2}),
        ({"muted": True}, set()),
        ({"voice": False}, set()),
    ],
)
def test_it_obeys_the_volume_the_cap_mute_and_its_switch(launch, options, volumes):
    driver = launch(**options)
    sit_down(driver, GameSession(setup_for("mensch")))
    assert {it.manner.volume for it in driver.speech.said} == volumes


def test_one_switch_turns_it_off_for_good(launch):
    driver = launch()
    for key in ("settings", "voice", "read_aloud"):
        driver.press(key)
    driver.app.writer.wait()
    driver = launch()
    sit_down(driver, GameSession(setup_for("mensch")))
    assert not driver.speech.said


def test_without_a_voice_for_the_language_the_settings_say_how_to_get_one(launch):
    driver = launch(language="cs", speech=Listener(languages=("en",)))
    for key in ("settings", "voice"):
        driver.press(key)
    assert any("nemá" in it.text for it in driver.page.widgets if isinstance(it, Label))


@pytest.mark.parametrize("languages", [(), ("en",)])
def test_a_kiosks_visitor_neither_picks_a_voice_nor_is_told_to_install_one(launch, languages):
    driver = launch(kiosk=Kiosk(), speech=Listener(languages))
    for key in ("settings", "voice"):
        driver.press(key)
    assert driver.offered() == ["back", "read_aloud", "slow", "announce"]
    assert [it.text for it in driver.page.widgets if isinstance(it, Label)] == ["Voice"]


def test_the_voices_appear_when_they_become_known_and_a_sample_is_said_to_its_end(launch):
    driver = launch()
    driver.speech.is_ready = False
    for key in ("settings", "voice"):
        driver.press(key)
    driver.speech.is_ready = True
    driver.wait(1)
    driver.press(key := ("voice", driver.speech.voices("en")[1]))
    driver.wait(5)
    sample = driver.speech.said[-1]
    assert (sample.words[:6], sample.manner.voice) == ("Hello!", key[1])
    assert driver.page.control(key).words == "Voice 2"


@pytest.mark.parametrize("is_reported", [False, True])
def test_a_switch_overrules_what_the_system_says_about_screen_readers(launch, is_reported):
    driver = launch(Keyboard, speech=Listener(screen_reader=is_reported))
    for key in ("settings", "voice", "announce"):
        driver.press(key)
    driver.speech.announced.clear()
    sit_down(driver, session_at("vlacek", AT_THE_SIGNAL))
    driver.press("throw")
    driver.until_asked()
    assert any("green light" in it for it in driver.speech.words)
    assert any("Red throws" in it for it in driver.speech.words) != is_reported
    assert not driver.speech.announced


@pytest.mark.parametrize("is_answered", [False, True])
def test_the_first_question_is_put_once_the_voice_is_ready_if_it_is_still_open(launch, is_answered):
    driver = launch()
    driver.speech.is_ready = False
    table = sit_down(driver, session_at("vlacek", AT_THE_SIGNAL))
    if is_answered:
        table.turns.answer(Throw((3,)))
    driver.wait(7)
    driver.speech.is_ready = True
    driver.frame()
    (first,) = driver.speech.words
    assert ("Blue" if is_answered else "Red") in first


def test_a_remark_waits_for_the_sentence_before_it_but_is_not_made_late(launch):
    driver = launch()
    voice = driver.app.voice
    voice.say("Short.")
    voice.remark("A remark that goes on for a good deal longer than most.")
    voice.remark("Late.")
    driver.wait(3 * REMARK_SECONDS)
    first, second = driver.speech.said
    assert second.time - first.time > 0.5
    assert not second.interrupts


def test_a_press_lets_a_sentence_say_its_last_words(launch):
    driver = launch()
    sit_down(driver, session_at("vlacek", AT_THE_SIGNAL))
    driver.wait(driver.app.voice.seconds_for(driver.speech.words[-1]) - 1)
    driver.press("throw")
    assert not driver.speech.stops


def test_effects_step_back_while_it_speaks(launch):
    driver = launch()
    driver.app.speaker.play("win")
    driver.app.voice.say("Eva wins!")
    driver.app.speaker.play("tap")
    driver.wait(2)
    driver.app.speaker.play("tap")
    orders = [(it.kind, it.is_ducked) for it in driver.sounds.orders[-4:]]
    assert orders == [("play", False), ("duck", False), ("play", True), ("play", False)]


@pytest.mark.parametrize("screen_reader", [False, True])
def test_the_kiosks_show_is_silent(launch, screen_reader):
    driver = launch(size=(320, 320), kiosk=Kiosk(), speech=Listener(screen_reader=screen_reader))
    driver.speech.announced.clear()
    driver.app.pages.go(moving_show(driver.app, 0))
    driver.wait(20)
    assert driver.speech.said + driver.speech.announced == []


def test_a_finger_that_rests_on_a_box_has_it_read_and_sliding_off_presses_nothing(launch):
    driver = launch(Finger)
    menu = driver.page
    driver.down(menu.control("mensch").rect.center)
    driver.wait(0.9)
    driver.move(at := menu.control("settings").rect.center)
    driver.wait(0.9)
    driver.up(at)
    driver.frame()
    box, button = driver.speech.words
    assert box.startswith("Mensh, froy deesh drowf! Every push is a present.")
    assert button == "Settings"
    assert driver.page is menu


@pytest.mark.parametrize("device", [Keyboard, Pad])
def test_outside_a_game_the_focus_is_read_as_it_moves(launch, device):
    driver = launch(device)
    driver.press("settings")
    driver.press("large_text")
    assert driver.speech.words[-1] == "Large text: off"


def test_every_control_has_words(launch):
    driver = launch(speech=Listener(screen_reader=True))
    nameless = [
        (scene, control.key)
        for scene in tour(driver)
        for control in driver.page.controls
        if not words_for(control, driver.page.widgets).strip()
    ]
    assert nameless == []
