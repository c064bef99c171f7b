"""What the table shows without a word: the dice, the last round, who is ahead, and why not."""

from itertools import pairwise

import pygame
import pytest
from pygame import Vector2

from game.engine.actions import Throw
from game.engine.events import Thrown, TurnEnded
from game.games.catalogue import GAMES
from game.games.popeye.state import Moved
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.shared.table.board_touches import BUBBLE_SECONDS
from tests.driver import Finger
from tests.tables import play_randomly, session_at, setup_for, sit_down

PIP = "#2E2019"


def pixels(driver):
    return pygame.image.tobytes(driver.app.display.surface, "RGB")


def pips(driver, area, least=30):
    """The middles of the dark spots in a part of the window."""
    dark = pygame.mask.from_threshold(driver.app.display.surface.subsurface(area), PIP, (6, 6, 6, 255))
    return [Vector2(it.centroid()) + area.topleft for it in dark.connected_components(least)]


def stretches(trails):
    return sorted((trail.seat, *it) for trail in trails for it in pairwise(trail.spots))


def test_a_die_shows_no_number_until_it_is_thrown(launch):
    driver = launch()
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "2 out", "2": "waiting"}}))
    card = table.tabletop.layout.cards[0].rect
    assert pips(driver, card) == []
    table.turns.answer(Throw((4,)))
    driver.wait(1.2)
    assert len(pips(driver, card)) == 4


@pytest.mark.parametrize("flick", [(-150, 0), (-60, -110)])
def test_the_dice_follow_a_flick_and_then_leave_the_board(launch, flick):
    driver = launch(Finger)
    table = sit_down(driver, GameSession(setup_for("mensch")))
    start = Vector2(table.control("throw").rect.center)
    driver.down(start)
    driver.move(start + flick)
    driver.up(start + flick)
    driver.wait(0.8)
    found = pips(driver, table.tabletop.layout.board)
    assert len(found) == table.session.match.steps[0].action.faces[0]
    way = sum(found, Vector2()) / len(found) - start
    assert way.normalize().dot(Vector2(flick).normalize()) > 0.95
    driver.until_asked()
    assert pips(driver, table.tabletop.layout.board) == []


@pytest.mark.parametrize("name", GAMES)
def test_a_table_that_was_played_to_looks_like_one_that_was_resumed(launch, monkeypatch, name):
    monkeypatch.setattr("random.shuffle", lambda buttons: None)
    driver = launch(speed="quick")
    kinds = ("human", "easy", "easy")
    session = play_randomly(GameSession(setup_for(name, kinds)), until=lambda it: it.position.turns >= 12)
    table = sit_down(driver, session)
    while session.match.position.turns < 19 and not session.match.winners:
        table.turns.answer(session.match.legal_actions[0])
        driver.until_asked()
    played = pixels(driver)
    sit_down(driver, session)
    assert pixels(driver) == played


@pytest.mark.parametrize("name", GAMES)
def test_the_last_round_stays_on_the_table_and_nothing_older(launch, name):
    driver = launch()
    session = play_randomly(
        GameSession(setup_for(name, ("human",) * 3)), until=lambda it: it.position.turns >= 14
    )
    driver.app.pages.go(table := start_game(driver.app, session))
    turns = [[]]
    for event in (event for step in session.match.steps for event in step.events):
        turns[-1].append(event)
        turns += [[]] * isinstance(event, TurnEnded)
    others = turns[-3:-1]
    moves = [trail for turn in others for event in turn for trail in table.view.trails(event)]
    assert stretches([*table.tabletop.recap.earlier, *table.tabletop.recap.latest]) == stretches(moves)
    for turn in others:
        throws = [event.faces for event in turn if isinstance(event, Thrown)]
        faces = tuple(face for it in throws if len(it) == max(map(len, throws)) for face in it)
        shown = table.tabletop.recap.turns[turn[-1].seat].faces
        assert bool(shown) == bool(faces)
        assert shown == faces[len(faces) - len(shown) :]


@pytest.mark.parametrize(("turns_back", "lengths"), [(False, [3]), (True, [2, 2])])
def test_brutus_leaves_one_trail_in_a_turn_unless_he_turns_back(launch, turns_back, lengths):
    def moved_twice(match):
        moves = [it for step in match.steps[-2:] for it in step.events if isinstance(it, Moved)]
        if [(it.figure, it.by) for it in moves] != [("brutus", "dice")] * 2:
            return False
        first, second = (Vector2(divmod(it.target, 9)) - divmod(it.origin, 9) for it in moves)
        return moves[0].seat == moves[1].seat != match.actor and (first.dot(second) < 0) == turns_back

    session = play_randomly(GameSession(setup_for("popeye", ("human",) * 2)), until=moved_twice)
    assert moved_twice(session.match)
    table = sit_down(launch(), session)
    assert [len(it.spots) for it in table.tabletop.recap.latest] == lengths


def test_round_the_table_a_computers_card_faces_the_nearest_person(launch):
    driver = launch(round_table=True)
    table = sit_down(driver, GameSession(setup_for("mensch", ("easy", "human", "human", "easy"))))
    assert {seat: card.quarters for seat, card in table.tabletop.layout.cards.items()} == {
        0: 1,
        1: 1,
        2: 2,
        3: 2,
    }


def test_a_piece_that_cannot_move_says_why_for_a_while(launch):
    driver = launch(Finger)
    position = {"pieces": {"0": ["0", "10", "home", "home"], "2": ["14", "home", "home", "home"]}}
    table = sit_down(driver, session_at("mensch", position, 3))
    before = pixels(driver)
    driver.tap(tuple(table.view.camera.point(table.tabletop.setup.board.cells[14])))
    assert pixels(driver) != before
    driver.wait(BUBBLE_SECONDS + 0.2)
    assert pixels(driver) == before
    assert not table.needs_frames
    assert len(table.session.match.steps) == 1


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_a_throw_that_missed_stays_on_the_open_card(launch, size):
    driver = launch(size=size)
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "waiting", "2": "5 out"}}, 2))
    so_far = table.tabletop.open_card().facing.place(table.tabletop.open_card().so_far)
    assert len(pips(driver, so_far, least=6)) == 2


def test_the_tray_of_the_latest_turn_has_a_dark_rim(launch):
    driver = launch()
    trains = {"0": "2 out", "1": "11 out", "2": "18 out", "3": "24 out"}
    session = session_at("vlacek", {"trains": trains}, kinds=("human",) * 4)
    for _seat in trains:
        session.apply(Throw((1,)))
    table = sit_down(driver, session)

    def has_rim(seat):
        card = driver.app.display.surface.subsurface(table.tabletop.layout.cards[seat].rect)
        dark = pygame.mask.from_threshold(card, table.view.roster.colours[seat].dark, (2, 2, 2, 255))
        return any(it.width > 0.8 * card.width for it in dark.get_bounding_rects())

    assert [seat for seat in (1, 2, 3) if has_rim(seat)] == [3]


def test_a_duel_shows_only_the_trail_that_led_to_it(launch):
    driver = launch()
    trains = {"0": "21 out", "1": "2 out", "2": "6 out"}
    session = session_at("vlacek", {"trains": trains}, 5, kinds=("human",) * 3)

    def red_pixels():
        table = sit_down(driver, session)
        spot = table.view.camera.point(table.view.numbered_squares()[23])
        area = driver.app.display.surface.subsurface(pygame.Rect(spot, (0, 0)).inflate(30, 30))
        return pygame.mask.from_threshold(area, table.view.roster.colours[0].main, (40, 40, 40, 255)).count()

    assert red_pixels() > 0
    session.apply(Throw((4,)))
    assert session.match.state.duel
    assert red_pixels() == 0
    assert driver.page.tabletop.recap.turns[1].outcome == "vlacek/duel"
