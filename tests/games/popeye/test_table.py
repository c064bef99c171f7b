"""What the table tells somebody who plays Popeye, through real touches."""

import random

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect, Vector2

from game.engine.actions import PASS, Throw
from game.engine.match import Position
from game.games.popeye.state import Ride, Stroke
from game.games.popeye.view.layout import PopeyeLayout
from game.play.session import GameSession
from game.ui.drawing import art
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.games.popeye.test_rules import field, position
from tests.tables import setup_for, sit_down


def table_after(driver, *actions, **changes):
    _rules, state = position(**changes)
    rules = {"caddy_driver": changes.get("carts", False)}
    session = GameSession(setup_for("popeye", rules=rules), Position(state))
    for action in actions:
        session.apply(action)
    return sit_down(driver, session)


def spot(table, name):
    return PopeyeLayout(table.tabletop.setup.board).spot(field(name))


def touch(driver, name):
    driver.wait(0.5)
    driver.tap(driver.page.view.camera.point(spot(driver.page, name)))


def picture(driver, area=None):
    driver.frame()
    surface = driver.app.display.surface
    return pygame.image.tobytes(surface.subsurface(area or surface.get_rect()), "RGB")


def square(table, name):
    camera = table.view.camera
    return Rect(0, 0, camera.unit, camera.unit).move_to(center=camera.point(spot(table, name)))


@pytest.mark.parametrize(
    ("changes", "touched", "words", "needs"),
    [
        ({"ball": "a4"}, "c6", "Only in a straight line", ()),
        ({"ball": "a4"}, "c1", "Land on Olivia's coaster, and she carries your ball.", ()),
        ({"ball": "a4"}, "g4", "Too far", (6,)),
        ({"ball": "a4"}, "i4", "Too far", ()),
        ({"ball": "a4"}, "c4", "That takes another number", (2,)),
        ({"ball": "a4", "rival": "e4"}, "e4", "This square is taken", ()),
        ({"ball": "a4", "rival": "f6"}, "f6", "That one is not yours", ()),
        ({"ball": "a5"}, "b5", "The flag is not here", ()),
        ({"ball": "a5"}, "e5", "Nobody stops on the tee", ()),
        ({"ball": "d7"}, "h7", "Brutus guards this coaster", ()),
        ({"ball": "g7"}, "g7", "Brutus holds this ball", ()),
    ],
)
def test_a_touch_that_is_no_move_says_why(changes, touched, words, needs):
    driver = Finger(explain=False)
    table = table_after(driver, Throw((1, 4)), **changes)
    before = table.tabletop.state
    touch(driver, touched)
    assert (table.touches.refusal.reason.text, table.touches.refusal.needs) == (words, needs)
    assert table.tabletop.state == before


@pytest.mark.parametrize("figure", ["a4", "a1", "i9"])
def test_a_figure_that_is_touched_too_early_asks_for_the_throw(figure):
    driver = Finger(explain=False)
    table = table_after(driver, ball="a4")
    touch(driver, figure)
    assert table.touches.refusal.reason.text == "Throw first"


@pytest.mark.parametrize("brutus_bars", [True, False])
def test_no_target_is_refused_and_every_other_field_is(brutus_bars):
    driver, chance = Mouse(explain=False), random.Random(2)
    rules = {"caddy_driver": True, "brutus_bars": brutus_bars}
    session = GameSession(setup_for("popeye", ("human",) * 4, rules=rules))
    view, match, layout = sit_down(driver, session).view, session.match, PopeyeLayout(session.setup.board)
    phases = set()
    while (len(match.steps) < 120 or len(phases) < 3) and not match.winners:
        if not match.dice:
            view.show(match.state)
            phases.add(match.state.phase)
            options = view.offer(match.state, match.legal_actions).options
            pieces = {piece for it in options for piece in it.pieces}
            picked = chance.choice(sorted(pieces)) if pieces else None
            allowed = {it.target for it in options if not picked or picked in it.pieces}
            in_hand = pieces or {layout.spot(match.state.field_of(match.state.rider or "ball"))}
            for place in map(layout.spot, range(81)):
                refusal = view.why_not(match.state, place, picked)
                assert (refusal is None) == (place in allowed | in_hand)
                assert not refusal or art.source(refusal.reason.picture)
        session.apply(chance.choice(match.legal_actions))
    assert phases == {"stroke", "ride", "place"}


def test_the_balls_own_place_asks_for_the_ball_while_olivia_is_in_hand():
    driver = Finger(explain=False)
    table = table_after(driver, Throw((1, 4)), ball="d4")
    touch(driver, "a1")
    touch(driver, "h4")
    refusal = table.touches.refusal
    assert (refusal.reason.text, refusal.spot) == ("Your ball can go there. Tap it first.", spot(table, "d4"))
    touch(driver, "d4")
    touch(driver, "h4")
    driver.until_asked()
    assert table.tabletop.state.balls[0] == field("h4")


def test_the_balls_own_place_asks_for_the_ball_after_a_hint_has_picked_olivia():
    driver = Finger(explain=False)
    table = table_after(driver, Throw((2, 3)), ball="d4")
    driver.press("hint")
    driver.until(lambda: table.choices.picker.hinted)
    assert table.choices.picked == spot(table, "a1")
    touch(driver, "g4")
    assert table.touches.refusal.reason.text == "Your ball can go there. Tap it first."


def test_a_bow_shows_that_olivia_would_carry_the_ball_into_the_hole():
    def between_landing_and_hole(olivia):
        driver = Mouse(explain=False)
        table = table_after(driver, Throw((3, 6)), ball="f3", flag=1, olivia=olivia)
        area = square(table, "b2").union(square(table, "c3"))
        dots = pygame.mask.from_threshold(driver.app.display.surface.subsurface(area), "#B9744A", (2, 2, 2))
        return dots.count() > 10, table.choices.picker.offer.prompt.picture

    assert between_landing_and_hole("a1") == (True, "popeye/lift")
    assert between_landing_and_hole("a9") == (False, "")


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_picking_brutus_shows_where_he_could_go_and_he_can_then_be_moved(device):
    driver = device(explain=False)
    table = table_after(driver, Throw((1, 4)), ball="a4")
    in_reach, out_of_reach = square(table, "e9"), square(table, "h2")
    before = picture(driver, in_reach), picture(driver, out_of_reach)
    driver.press(spot(table, "i9"))
    assert picture(driver, in_reach) != before[0]
    assert picture(driver, out_of_reach) == before[1]
    driver.press(Stroke("brutus", field("e9"), 4))
    driver.until_asked()
    assert table.tabletop.state.brutus == field("e9")


def test_the_greens_show_numbers_only_while_a_throw_is_to_place_the_flag():
    driver = Mouse(explain=False)
    table = table_after(driver, ball="g5")
    green = square(table, "b8")
    plain = picture(driver, green)
    assert table.tabletop.card.need is None
    table = table_after(driver, Throw((1, 4)), Stroke("ball", field("h5"), 1), ball="g5")
    assert picture(driver, green) != plain
    assert table.tabletop.card.need.prize == "popeye/flag_moves"


def test_a_ride_leaves_a_trail_from_the_cart():
    actions = Throw((1, 4)), Stroke("ball", field("e8"), 4), Ride(field("e6")), PASS
    table = table_after(Mouse(explain=False), *actions, ball="a8", carts=True)
    assert table.tabletop.last_move.spots[-1] == spot(table, "e6")


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_the_swimmers_lie_clear_of_the_closed_cards_and_answer_a_touch(size):
    driver = Finger(size, explain=False)
    table = table_after(driver)
    driver.until(lambda: not table.needs_frames)
    view, before, state = table.view, picture(driver), table.tabletop.state
    pixels = [Vector2(x, y) for x in range(0, size[0], 8) for y in range(0, size[1], 8)]
    props = {}
    for pixel in pixels:
        if beats := view.scenery_reaction(tuple(view.camera.board_point(pixel))):
            props.setdefault(next(beats).sound, []).append(pixel)
    assert len(props) == 2
    for area in props.values():
        assert not any(it.collidepoint(pixel) for it in view.covered for pixel in area)
        middle = (area[0] + area[-1]) / 2
        if not table.tabletop.layout.cards[0].rect.collidepoint(middle):
            driver.tap(middle)
            driver.wait(0.2)
            assert picture(driver) != before
            driver.wait(1)
            assert picture(driver) == before
    assert table.tabletop.state == state
    assert not table.needs_frames


@pytest.mark.parametrize(("rivals_balls", "words"), [(2, "Tap to throw"), (3, "Your last turn. Throw!")])
def test_the_card_says_when_a_turn_is_the_last(launch, rivals_balls, words):
    _rules, state = position()
    state = replace(state, holed=(0, 0, rivals_balls, 0))
    table = sit_down(launch(Finger), GameSession(setup_for("popeye"), Position(state)))
    assert table.tabletop.card.caption.text == words
