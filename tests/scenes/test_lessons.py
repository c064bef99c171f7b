import random
from itertools import pairwise

import pygame
import pytest

from game.engine import chance
from game.games.catalogue import GAMES
from game.play.lesson_script import LEARNER, lesson_path, read_lesson
from game.play.session import GameSession
from game.scenes.lesson.dialogs import LessonEnd, LessonOffer
from game.scenes.setup.page import SetupPage
from game.scenes.shared import routes
from game.scenes.shared.table.page import Table
from game.speech.pronunciation import seconds_to_say
from game.storage.kiosk import Kiosk
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.learner import follow_the_hand, moments, open_lesson
from tests.listener import Listener
from tests.tables import setup_for

TAUGHT = [name for name, game in GAMES.items() if lesson_path(game).exists()]
NOT_IN_A_FIRST_GAME = {"popeye/lessons/caddy"}


def script(name):
    return read_lesson(lesson_path(GAMES[name]), GAMES[name])


def words_of(cue):
    return f"{cue.say} {cue.tap}".strip()


def is_at_the_real_table(driver):
    return [type(it) for it in driver.app.pages.stack] == [Table]


@pytest.mark.parametrize("name", TAUGHT)
def test_a_child_who_listens_wins_in_two_to_three_minutes_and_nothing_is_kept(launch, home, name):
    driver = launch(Finger)
    driver.stop_drawing()
    lesson, began = open_lesson(driver, name), driver.now
    for _moment in moments(driver, looking_seconds=0.1):
        if lesson.turns.question:
            driver.wait(seconds_to_say(driver.speech.words[-1]) + 0.5)
    assert 120 < driver.now - began < 180
    assert isinstance(driver.page, LessonEnd)
    assert lesson.session.match.winners == (LEARNER,)

    said = [it for it in driver.speech.said if it.time >= began]
    written = [
        words for step in script(name) for words in (*(words_of(it) for it in step.cues), step.then) if words
    ]
    assert [it.words for it in said if it.words in written] == written
    assert [a.words for a, b in pairwise(said) if b.time - a.time < seconds_to_say(a.words)] == []

    driver.app.writer.wait()
    assert not (home / "games").exists()
    assert not driver.app.home.results.entries
    untaught = {it.picture for it in lesson.view.rule_cards} - set(driver.app.settings.explained)
    assert untaught <= NOT_IN_A_FIRST_GAME


@pytest.mark.parametrize(
    ("device", "size", "settings"),
    [
        (Mouse, (800, 480), {"language": "de", "large_text": True}),
        (Keyboard, (480, 800), {"language": "cs"}),
        (Pad, (800, 480), {"round_table": True}),
        (Finger, (480, 800), {"round_table": True, "real_dice": True}),
    ],
)
@pytest.mark.parametrize("name", TAUGHT)
def test_every_device_gets_through_and_the_words_cover_nothing(launch, name, device, size, settings):
    driver = launch(device, size=size, speed="instant", **settings)
    if device is not Mouse:
        driver.stop_drawing()
    open_lesson(driver, name)
    for lesson in moments(driver):
        driver.draw()
        if lesson.callouts.current:
            kept_clear = [lesson.tabletop.open_card().facing.rect, *(it.rect for it in lesson.controls)]
            assert lesson.callouts.place.collidelist([*kept_clear, *lesson.view.occupied()]) < 0
    driver.press("play")
    assert is_at_the_real_table(driver)


@pytest.mark.parametrize("name", TAUGHT)
def test_no_wrong_tap_seed_or_computer_can_change_a_lesson(launch, monkeypatch, name):
    def forbidden(*_arguments):
        raise AssertionError("a lesson asked chance or a computer")

    driver, wild, played = launch(speed="instant"), random.Random(1), {}
    driver.stop_drawing()
    following = GameSession(setup_for(name))  # Its coasters are shuffled before the lesson begins.
    monkeypatch.setattr(chance, "die", forbidden)
    monkeypatch.setattr(chance, "draw", forbidden)
    monkeypatch.setattr("game.play.turn_controller.think_in_match", forbidden)
    driver.app.pages.open(routes.Lesson(following))
    for lesson in moments(driver):
        steps = lesson.session.match.steps
        played[lesson.turns.index] = [it.action for it in steps]
        if lesson.turns.question:
            done, cue = len(steps), lesson.turns.cue
            right = (*lesson.host.tool_keys, "throw", cue.action, ("button", cue.action))
            if picker := lesson.choices.picker:  # A touch on a piece in hand plays its only move.
                right += tuple(
                    at for it in picker.offer.options if it.action == cue.action for at in it.pieces
                )
            for _tap in range(3):
                hit = (lesson.control_at(pygame.Vector2(it.rect.center)) for it in lesson.controls)
                if wrong := [it for it in hit if it and it.key not in right]:
                    driver.tap(wild.choice(wrong).rect.center)
            driver.tap(lesson.tabletop.layout.board.move(2, 2).topleft)
            assert lesson.turns.question and len(steps) == done
    assert list(played.values()) == [[cue.action for cue in step.cues] for step in script(name)]


def test_a_wrong_move_is_answered_with_words_and_the_right_one_still_works(launch):
    driver = launch()
    lesson = open_lesson(driver, "popeye")
    driver.press("throw")
    driver.until_asked()
    driver.press(next(it for it in lesson.session.match.legal_actions if it != lesson.turns.cue.action))
    assert driver.speech.words[-1] == "Tap where the hand points."
    follow_the_hand(driver)
    driver.until(lambda: lesson.turns.index == 1)


def test_a_tap_on_another_figure_leaves_the_ball_in_hand(launch):
    driver = launch()
    lesson = open_lesson(driver, "popeye")
    driver.press("throw")
    driver.until_asked()
    driver.wait(1)
    target = lesson.host.aim.at
    driver.tap(tuple(lesson.view.camera.point(lesson.view.spot_of(lesson.tabletop.state.brutus))))
    assert driver.speech.words[-1] == "Tap where the hand points."
    assert lesson.host.aim.at == target


def test_nothing_is_asked_after_the_winning_ball(launch):
    driver = launch(speed="instant")
    open_lesson(driver, "popeye")
    assert max(it.tabletop.state.holed[LEARNER] for it in moments(driver) if it.turns.question) == 2


@pytest.mark.parametrize("device", [Finger, Keyboard])
def test_a_step_can_be_repeated_skipped_or_gone_back_to(launch, device):
    driver, steps = launch(device), script("mensch")
    lesson = open_lesson(driver, "mensch")
    driver.press("throw")
    driver.until_asked()
    for key, index in (("again", 0), ("skip", 1), ("skip", 2), ("previous", 1)):
        driver.press(key)
        assert lesson.tabletop.state == steps[index].state
        assert driver.speech.words[-1] == words_of(steps[index].cues[0])


@pytest.mark.parametrize("frames", [0, 3])
def test_one_tap_leaves_for_the_set_up_as_it_was_and_the_game_has_its_seats(launch, frames):
    driver = launch()
    for key in ("vlacek", "guest", ("colour", 0)):
        driver.press(key)
    seats = driver.page.seating.table
    driver.press("learn")
    assert driver.page.tabletop.setup.player(LEARNER).colour == seats[0].colour
    if frames:
        driver.press("throw")
        driver.wait(frames / 10)
    driver.press("leave")
    assert isinstance(driver.page, SetupPage)
    driver.press("start")
    assert driver.page.tabletop.setup.players == seats


def test_the_end_offers_the_lesson_once_more_and_escape_leads_to_the_set_up(launch):
    driver = launch(Keyboard, speed="instant")
    lesson = open_lesson(driver, "popeye")
    assert len(list(moments(driver))) > len(script("popeye"))
    driver.press("learn")
    assert driver.page is lesson and lesson.tabletop.state == script("popeye")[0].state
    list(moments(driver))
    driver.strike(pygame.K_ESCAPE)
    assert isinstance(driver.page, SetupPage)


def test_a_learner_who_waits_is_reminded_once_and_then_nothing_is_drawn(launch):
    driver = launch()
    lesson = open_lesson(driver, "vlacek")
    words = words_of(script("vlacek")[0].cues[0])
    for _slow_frame_of_a_page_that_rests in range(40):
        driver.frame(0.4)
    assert driver.speech.words.count(words) == 2
    driver.wait(60)
    assert driver.speech.words.count(words) == 2
    assert not lesson.needs_frames


def test_a_screen_reader_is_told_every_step_in_its_language(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True), speed="instant", language="de")
    open_lesson(driver, "mensch")
    shown = [lesson.callouts.words for lesson in moments(driver) if lesson.callouts.words]
    assert "Bieg am Tor ab." in shown
    heard = iter(driver.speech.announced)
    assert all(any(it.startswith(words.split(" Tippe ")[0]) for it in heard) for words in shown)
    assert "Eine 6! Drück Enter." in driver.speech.announced
    assert not [it for it in driver.speech.announced if "Tippe" in it]
    assert not driver.speech.said


@pytest.mark.parametrize("answer", ["learn", "play"])
def test_only_the_first_game_of_a_kind_offers_the_lesson(launch, answer):
    for name, is_offered in (("mensch", True), ("mensch", False), ("vlacek", True)):
        driver = launch(explain=True)
        driver.press(name)
        driver.press("start")
        assert isinstance(driver.page, LessonOffer) == is_offered
        if is_offered:
            assert "owl" in driver.speech.words[-1]
            driver.press(answer)
            assert is_at_the_real_table(driver) == (answer == "play")
        driver.app.writer.wait()


def test_somebody_who_has_played_before_is_not_asked(launch):
    driver = launch(explain=True, explained=("vlacek/lesson_aim",))
    driver.press("vlacek")
    driver.press("start")
    assert is_at_the_real_table(driver)


def test_each_visitor_of_a_kiosk_is_offered_the_lesson(launch):
    driver = launch(Finger, kiosk=Kiosk(idle_seconds=30), explain=True)
    for _visitor in range(2):
        driver.press("vlacek")
        driver.press("learn")
        assert "skip" in driver.offered()
        driver.wait(50)
        driver.tap((400, 200))
        driver.wait(1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("target: 52", "target: 53", "step 4: .* not among the legal actions"),
        ("turn: 0}", "turns: 0}", "step 1: the state has no field 'turns'"),
        ("{do: throw, faces: [3]}", "{do: throw}", "step 9: a throw needs its faces"),
        ("    - {do: move, origin: 18, target: 49}\n", "", "must end with the learner's win"),
    ],
)
def test_a_mistake_in_a_script_is_named(tmp_path, old, new, cause):
    game, path = GAMES["mensch"], tmp_path / "lesson.yaml"
    path.write_text(lesson_path(game).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(ValueError, match=cause):
        read_lesson(path, game)
