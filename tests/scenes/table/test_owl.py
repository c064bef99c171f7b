import random

import pygame
import pytest

from game.computer.owl import good_actions
from game.computer.players import run_to_end
from game.engine.actions import PASS
from game.play.session import GameSession
from game.play.turn_phases import AwaitingChoice
from game.scenes.result.page import Result
from game.scenes.shared.begin_game import begin_game
from game.scenes.shared.table.picker import Hotspot, Picker
from game.ui.board.caption import Caption
from game.ui.board.offer import Offer, Option
from game.ui.widgets import Label
from tests.driver import Finger, Keyboard, Pad
from tests.listener import Listener
from tests.tables import play_randomly, saved_games_of, session_at, setup_for, sit_down


def good(session, level="much"):
    return run_to_end(good_actions(session.setup.game, session.match, level))


def at_a_choice(name="popeye", level="much", wanted=lambda session: len(good(session)) > 1):
    """Seat 0 has just thrown, and the owl leaves some moves out."""
    session = GameSession(setup_for(name, ("human", "normal"), seed=4))
    session.change_help(0, level)

    def is_there(match):
        has_thrown = match.actor == 0 and match.steps and match.steps[-1].action.kind == "throw"
        return has_thrown and len(good(session)) < len(match.legal_actions) and wanted(session)

    assert not play_randomly(session, until=is_there).match.winners
    return session


def on_offer(table):
    return {it.action for it in table.choices.picker.offer.options}


def held_back(table):
    options = table.view.offer(table.session.match.state, table.session.match.legal_actions).options
    return [it for it in options if it.action not in on_offer(table)]


@pytest.mark.parametrize("name", ["mensch", "popeye"])
def test_each_good_move_and_no_other_is_one_touch_away(launch, name):
    driver, session = launch(Finger), at_a_choice(name)
    table = sit_down(driver, session)
    assert on_offer(table) == set(good(session)) <= set(driver.offered())
    assert table.tabletop.badges == {0: "help/much"}
    last = good(session)[-1]
    driver.press(last)
    driver.frame()
    assert last in [step.action for step in session.match.steps[-2:]]


@pytest.mark.parametrize("name", ["mensch", "popeye"])
def test_a_touch_on_a_piece_or_place_that_is_held_back_shows_where_the_owl_would_go(launch, name):
    driver, session = launch(Finger), at_a_choice(name)
    table, steps = sit_down(driver, session), len(session.match.steps)
    shown = [it.spot for it in table.controls if isinstance(it, Hotspot)]
    spots = {spot for it in held_back(table) for spot in (*it.pieces, it.target)}
    apart = [it for it in sorted(spots) if all(abs(complex(*it) - complex(*to)) > 1.4 for to in shown)]
    assert apart
    for spot in apart[:4]:
        table.turns.withdraw_hint()
        driver.wait(1)
        driver.tap(table.view.camera.point(spot))
        driver.until(lambda: table.turns.is_waiting)
        assert table.turns.phase.hint.action == good(session)[0]
        assert not table.touches.refusal and len(session.match.steps) == steps
        assert set(good(session)) <= set(driver.offered())
    driver.until(lambda: any(it.startswith("The owl would do this.") for it in driver.speech.words), 200)


def test_a_child_who_keeps_tapping_the_piece_is_shown_the_place_and_no_rule(launch):
    def has_one_figure(session):
        return len(good(session)) > 1 == len({it.figure for it in good(session)})

    driver = launch(Finger, explain=True)
    table = sit_down(driver, at_a_choice(wanted=has_one_figure))
    assert not table.callouts.current
    driver.press(table.choices.picked)
    driver.until(lambda: table.turns.is_waiting)
    assert table.choices.picker.hinted_spot


@pytest.mark.parametrize(
    ("device", "level", "points"),
    [(Finger, "much", True), (Finger, "some", False), (Keyboard, "much", False)],
)
def test_the_owl_points_once_for_a_child_who_hesitates_and_leaves_her_the_choice(
    launch, device, level, points
):
    driver, session = launch(device), at_a_choice(level=level)
    table = sit_down(driver, session)
    if device is Keyboard:
        driver.strike(pygame.K_TAB)
    driver.wait(6)
    assert not table.choices.picker.hinted
    driver.wait(20)
    assert bool(table.choices.picker.hinted) == points
    assert sum(it.startswith("The owl would do this.") for it in driver.speech.words) == points
    assert set(good(session, level)) <= set(driver.offered())


def test_the_owl_leaves_a_child_the_piece_that_she_has_picked(launch):
    driver = launch(Finger)
    table = sit_down(
        driver, at_a_choice(wanted=lambda it: len({getattr(move, "figure", "ball") for move in good(it)}) > 1)
    )
    piece = list(table.choices.picker.selection.pieces)[-1]
    driver.press(piece)
    driver.wait(20)
    assert table.choices.picked == piece and not table.choices.picker.hinted


def test_a_tap_where_the_owl_points_moves_even_onto_a_piece_that_could_move():
    push, other = Option("push", ((0, 0),), (1, 0)), Option("other", ((1, 0),), (2, 0))
    picker = Picker(Offer(Caption("", ""), (push, other), shows_every_target=True), print)
    picker.show_hint("push", beside_the_others=True)
    assert (picker.picked, picker.hinted_spot) == ((0, 0), (1, 0))


@pytest.mark.parametrize("device", [Finger, Keyboard, Pad])
def test_all_moves_show_for_one_turn_and_the_hint_stays_the_owls(launch, device):
    driver, session = launch(device), at_a_choice()
    table, match = sit_down(driver, session), session.match
    for wanted in (match.legal_actions, good(session), match.legal_actions):
        driver.press("all_moves")
        driver.until_asked()
        assert on_offer(table) == set(wanted)
    driver.press("hint")
    driver.until(lambda: table.turns.phase.hint)
    assert table.turns.phase.hint.action == good(session)[0]
    turn, whim = match.position.turns, random.Random(1)
    driver.stop_drawing()
    while match.position.turns == turn or not isinstance(table.turns.phase, AwaitingChoice):
        assert not getattr(table.turns.phase, "offered", None)
        table.turns.answer(whim.choice(match.legal_actions))
        driver.until_asked()
    assert on_offer(table) == set(good(session))


@pytest.mark.parametrize("device", [Finger, Pad])
def test_help_is_changed_in_the_pause_and_kept_with_the_game(launch, device):
    driver, session = launch(device), at_a_choice(level="none")
    table = sit_down(driver, session)
    table.turns.save()
    for level in ("some", "much", "none"):
        driver.press("pause")
        driver.press(("help", 0))
        driver.press("resume")
        driver.until_asked()
        assert on_offer(table) == set(good(session, level))
        assert table.tabletop.badges == ({} if level == "none" else {0: f"help/{level}"})
        assert saved_games_of(driver)[0].save.setup.players[0].help == level


def test_a_screen_reader_hears_the_button_for_all_moves(launch):
    driver = launch(Keyboard, speech=Listener(screen_reader=True))
    assert sit_down(driver, at_a_choice()).control("all_moves").words == "Show all moves"


def test_the_owl_thinks_while_the_dice_roll(launch):
    driver, session = launch(Finger), at_a_choice()
    session.match.rewind(len(session.match.steps) - 1)
    table = sit_down(driver, session)
    driver.press("throw")
    while table.is_animating or not session.match.state.dice:
        driver.frame(1 / 60)
    assert table.turns.phase.offered == good(session)


def test_a_first_game_offers_the_owl_with_the_lesson(launch):
    driver, session = launch(Finger, explain=True), GameSession(setup_for("popeye", ("human", "normal")))
    begin_game(driver.app, session)
    driver.frame()
    driver.press(("help", 0))
    driver.press("play")
    assert driver.page.tabletop.badges == {0: "help/some"}


@pytest.mark.parametrize("name", ["mensch", "vlacek", "popeye"])
def test_a_single_key_plays_a_game_with_much_help_to_its_end(launch, name):
    driver, session = launch(Keyboard, speed="instant"), GameSession(setup_for(name, ("human", "normal")))
    session.change_help(0, "much")
    driver.stop_drawing()
    sit_down(driver, session)
    for _ in range(600):
        if isinstance(driver.page, Result):
            break
        driver.wait(0.4)
        driver.confirm(0)
        driver.frame()
        driver.until_asked()
    assert session.match.winners


def test_a_hand_points_at_the_button_when_ending_the_turn_is_all_that_is_good(launch):
    driver = launch(Finger)
    for seed in range(30):
        session = GameSession(setup_for("popeye", ("human", "normal"), seed=seed))
        session.change_help(0, "much")

        def is_there(match, session=session):
            return match.actor == 0 and len(match.legal_actions) > 1 and good(session) == (PASS,)

        if not play_randomly(session, until=is_there).match.winners:
            break
    table = sit_down(driver, session)
    layer = pygame.Surface(driver.app.screen.size, pygame.SRCALPHA)
    table.host.draw(layer)
    assert layer.get_bounding_rect().colliderect(table.control(("button", PASS)).rect)


def test_the_card_asks_no_question_that_the_owl_has_answered(launch):
    session = session_at("vlacek", {"trains": {"0": "9 out bike", "2": "waiting"}}, 4)
    session.change_help(0, "much")
    table = sit_down(launch(Finger), session)
    assert len(on_offer(table)) == 1
    assert table.tabletop.card.caption.text == "The owl would do this."


def test_the_set_up_says_in_writing_how_much_the_owl_helps(launch):
    driver = launch(Finger)
    for key in ("mensch", ("help", 0), ("help", 0)):
        driver.press(key)
    assert "The owl helps Red a lot." in [it.text for it in driver.page.widgets if isinstance(it, Label)]
