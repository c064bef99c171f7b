"""The frame round the board: few buttons, faces that play a turn again, and few taps."""

from itertools import pairwise

import pygame
import pytest

from game.engine.actions import Throw
from game.engine.events import Thrown
from game.games.catalogue import GAMES
from game.games.mensch.state import Move
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.replay.page import Replay
from tests.driver import Finger, Keyboard, Pad
from tests.listener import Listener
from tests.tables import play_randomly, session_at, setup_for, sit_down

TWO_OUT = {"pieces": {"0": ["0", "10", "home", "home"], "2": ["14", "home", "home", "home"]}}
SEED_WITHOUT_A_SIX = 4


def mid_game(name):
    session = GameSession(setup_for(name, ("human",) * 3))
    return play_randomly(session, until=lambda it: it.position.turns >= 14 and it.dice and it.actor == 0)


def picture(driver):
    driver.until(lambda: not driver.page.needs_frames)
    driver.page.shows_focus = False
    driver.draw()
    return pygame.image.tobytes(driver.app.display.surface, "RGB")


@pytest.mark.parametrize(("name", "device"), list(zip(GAMES, (Finger, Keyboard, Pad), strict=False)))
def test_a_face_plays_its_last_turn_again_and_changes_nothing(launch, name, device):
    driver, session = launch(device, speed="instant"), mid_game(name)
    table, steps = sit_down(driver, session), list(session.match.steps)
    before, shown = picture(driver), []
    driver.press("again_1")
    while table.replay.busy:
        shown.append(table.tabletop.animator.event)
        driver.frame()
    throws = [it for step in steps for it in step.events if isinstance(it, Thrown) and it.seat == 1]
    assert [it for it in shown if isinstance(it, Thrown)][-1] is throws[-1]
    assert session.match.steps == steps
    assert picture(driver) == before


def test_a_tap_ends_a_replay_and_throws_nothing(launch):
    driver, session = launch(Finger), mid_game("mensch")
    table, count = sit_down(driver, session), len(session.match.steps)
    die = driver.place_of("throw")
    driver.press("again_2")
    driver.wait(0.5)
    driver.tap(die)
    driver.wait(1)
    assert (table.replay.busy, len(session.match.steps)) == (False, count)
    assert "throw" in driver.offered()


@pytest.mark.parametrize(
    ("device", "use", "page"),
    [
        (Finger, lambda it: it.press("pause"), "Pause"),
        (Keyboard, lambda it: it.strike(pygame.K_p), "Pause"),
        (Keyboard, lambda it: it.strike(pygame.K_ESCAPE), "Table"),
    ],
)
def test_the_pause_works_during_a_replay_and_escape_only_ends_it(launch, device, use, page):
    driver = launch(device)
    table = sit_down(driver, mid_game("mensch"))
    driver.press("again_1")
    use(driver)
    assert (table.replay.busy, type(driver.page).__name__) == (False, page)


def test_a_real_die_typed_during_a_replay_counts_and_its_buttons_leave_no_gap(launch):
    session = play_randomly(
        GameSession(setup_for("mensch", real_dice=True)), until=lambda it: it.position.turns >= 4 and it.dice
    )
    driver, count = launch(Keyboard), len(session.match.steps)
    table = sit_down(driver, session)
    driver.press("again_0")
    assert table.replay.busy
    assert not table.tabletop.open_card().buttons
    driver.strike(pygame.K_3)
    driver.until_asked()
    assert session.match.steps[count].action == Throw((3,))


def test_a_finger_that_lifts_during_a_replay_holds_nothing_afterwards(launch):
    driver = launch(Finger)
    table, die = sit_down(driver, mid_game("mensch")), driver.place_of("throw")
    driver.down(die, finger=1)
    driver.press("again_1")
    assert table.replay.busy
    driver.up(die, finger=1)
    driver.until(lambda: not table.replay.busy)
    assert not table.presses


def test_the_settings_and_the_voice_face_whoever_paused(launch):
    driver = launch(Finger, round_table=True)
    sit_down(driver, mid_game("mensch"))
    for key in ("pause_1", "settings", "voice"):
        driver.press(key)
        assert driver.page.quarters == 1


def test_a_screen_reader_hears_a_turn_again(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True))
    table = sit_down(driver, mid_game("vlacek"))
    driver.speech.announced.clear()
    driver.press("again_1")
    driver.until(lambda: not table.replay.busy)
    assert any(it.startswith(f"{table.view.roster.names[1]} throws") for it in driver.speech.announced)


def test_take_back_shows_only_while_it_can_be_used_and_redo_is_in_the_pause(launch):
    driver = launch(speed="instant")
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    assert "undo" not in [it.key for it in table.widgets]
    driver.press(Move(0, 3))
    driver.until_asked()
    driver.press("undo")
    assert len(table.session.match.steps) == 1
    driver.press("pause")
    driver.press("redo")
    assert (driver.page, table.session.match.steps[1].action) == (table, Move(0, 3))


def test_a_first_touch_counts_a_pieces_steps_and_a_second_plays_its_only_move(launch):
    driver = launch(Finger)
    table = sit_down(driver, session_at("mensch", TWO_OUT, 3))
    piece = table.tabletop.setup.board.cells[0]
    assert not table.choices.picker.selection.is_touched
    driver.press(piece)
    assert table.choices.picker.selection.is_touched
    driver.press(piece)
    driver.until_asked()
    assert table.session.match.steps[1].action == Move(0, 3)


def test_the_whole_opening_throw_takes_one_tap(launch):
    driver = launch(speed="instant")
    table = sit_down(driver, GameSession(setup_for("popeye", ("easy", "human", "human", "human"))))
    assert len(table.session.match.steps) == 1
    driver.press("throw")
    driver.until_asked()
    assert not table.session.match.position.opening


@pytest.mark.parametrize(("real_dice", "throws"), [(False, 3), (True, 1)])
@pytest.mark.parametrize("name", ["mensch", "vlacek"])
def test_three_tries_for_a_six_take_one_tap_unless_the_dice_are_real(launch, name, real_dice, throws):
    session = GameSession(setup_for(name, seed=SEED_WITHOUT_A_SIX, real_dice=real_dice))
    for face in (2, 1):
        session.apply(Throw((face,)))
    driver = launch(speed="instant")
    table, seat = sit_down(driver, session), session.match.actor
    driver.press(("face", 1) if real_dice else "throw")
    driver.until_asked()
    assert [it.seat for it in table.session.match.steps[2:]] == [seat] * throws


def test_the_speaker_ends_a_silence_that_the_slider_made(launch):
    driver = launch(volume=0)
    sit_down(driver, mid_game("mensch"))
    for page in (("pause",), ("settings",)):
        driver.app.preferences.change(volume=0)
        for key in (*page, "mute"):
            driver.press(key)
        assert driver.app.preferences.volume > 0


@pytest.mark.parametrize(
    ("stored", "chosen"),
    [({}, "window"), ({"fullscreen": True}, "fullscreen"), ({"tablet": True}, "round_table")],
)
def test_the_screen_is_one_choice_of_three(launch, stored, chosen):
    driver = launch(**stored)
    driver.press("settings")
    uses = {"round_table": (True, True), "fullscreen": (True, False), "window": (False, False)}
    assert [it for it in uses if driver.page.control(it).style == "primary"] == [chosen]
    for use, effect in uses.items():
        driver.press(use)
        assert (driver.app.preferences.fullscreen, driver.app.preferences.round_table) == effect


@pytest.mark.parametrize("is_replay", [False, True])
def test_at_instant_speed_nothing_flashes_three_times_a_second(launch, is_replay):
    driver, session = launch(speed="instant"), GameSession(setup_for("vlacek", ("easy",) * 4))
    page = Replay(driver.app, play_randomly(session)) if is_replay else start_game(driver.app, session)
    driver.app.pages.go(page)
    driver.frame()
    pictures = []
    for _frame in range(60):
        driver.frame(1 / 60)
        pictures.append(hash(pygame.image.tobytes(driver.app.display.surface, "RGB")))
    assert 3 <= sum(before != after for before, after in pairwise(pictures)) <= 5
