import random
from collections import Counter
from itertools import product

import pygame
import pytest
import yaml
from msgspec.structs import replace
from pygame import Rect, Surface

from game.board_files.read_write import classic_board, read_board
from game.engine.actions import PASS, Throw
from game.engine.events import TurnLost
from game.engine.match import Match
from game.games.catalogue import GAMES
from game.games.popeye import GAME
from game.games.popeye.state import FlagMoved, Holed, Moved, Place, Ride, Stroke
from game.games.popeye.view import rule_cards
from game.games.popeye.view.gauge import HoledGauge
from game.games.popeye.view.layout import PopeyeLayout
from game.scenes.shared.table.picker import Picker
from game.ui.board.roster import Roster
from game.ui.drawing import art
from game.ui.drawing.theme import PLAYER_COLOURS
from tests.games.popeye.test_rules import field, position

SIZE = (320, 240)


pytestmark = pytest.mark.usefixtures("window")


def new_match(seats=(0, 2), board=None, seed=1, **house_rules):
    return Match(GAME.make_rules(board or classic_board(GAME), seats, house_rules), seed)


def view_of(rules, state, size=SIZE):
    names = dict.fromkeys(rules.seats, "Player")
    view = GAME.graphics.view(rules, Roster(tuple(PLAYER_COLOURS.values())[:4], names, frozenset(names)))
    view.show(state)
    view.resize(Rect((0, 0), size))
    return view


def pixels(view, size=SIZE):
    surface = Surface(size)
    view.draw_still(surface)
    view.draw_pieces(surface)
    return pygame.image.tobytes(surface, "RGB")


def act_out(view, events, shares=(0, 0.4, 1)):
    beats, surface = [], Surface(SIZE)
    for event in events:
        for beat in view.animate(event):
            beats.append(beat)
            for share in shares if beat.tick else ():
                beat.tick(share)
                view.draw_pieces(surface)
    return beats


def eager_action(match, lots):
    """Random, but holing comes first, so that games end, and the rarer moves are favoured."""
    state, actions = match.state, match.legal_actions
    if match.dice:
        return actions[0]
    course = match.rules.course(state)
    helpful = {*course.caddies, *course.coaster_fields[course.coaster_of[state.olivia]]}
    moves = [it for it in actions if it != PASS and getattr(it, "figure", "ball") == "ball"]
    holing = [it for it in moves if it.target == course.targets[state.flag]]
    helped = [it for it in moves if it.target in helpful and lots.random() < 0.5]
    return lots.choice(holing or helped or actions)


def play_and_compare(match, most_actions):
    """Animate each action, and compare the last frame with the new state drawn by a second view."""
    view, other, lots = view_of(match.rules, match.state), view_of(match.rules, match.state), random.Random(3)
    act_out(view, match.set_up_events)
    seen = set()
    while not match.winners and len(match.steps) < most_actions:
        if not match.dice:
            offer = view.offer(match.state, match.legal_actions)
            assert Counter(it.action for it in offer.options) == Counter(match.legal_actions)
            assert "Move him" not in offer.prompt.text or offer.options[0].action.figure == "brutus"
            assert len({(it.pieces, it.target) for it in offer.options}) == len(offer.options)
            assert all(view.bounds.collidepoint(it.target) for it in offer.options if not it.button)
            assert not offer.prompt.picture or art.source(offer.prompt.picture)
        events = match.apply(eager_action(match, lots))
        # Reduced motion ticks each beat only once.
        beats = act_out(view, events, lots.choice([(1,), (0, 0.4, 1)]))
        if any(isinstance(it, Moved | Holed | FlagMoved | TurnLost) for it in events):
            assert any(it.sound for it in beats)
            assert [art.source(it.caption.picture) for it in beats if it.caption]
        other.show(match.state)
        is_same = pixels(view) == pixels(other)
        assert is_same, events
        view.show(match.state)
        seen |= {getattr(it, "by", it.kind) for it in events}
    is_same = pixels(view) == pixels(view_of(match.rules, match.state))
    assert is_same
    return seen


@pytest.mark.parametrize(
    ("seats", "caddy_driver", "brutus_bars"),
    [((0, 2), True, True), ((0, 2), False, False), ((0, 1, 2), False, True), ((0, 1, 2, 3), True, False)],
)
def test_every_animation_ends_on_the_new_state(seats, caddy_driver, brutus_bars):
    match = new_match(seats, caddy_driver=caddy_driver, brutus_bars=brutus_bars)
    seen = play_and_compare(match, 1500)
    assert match.winners
    assert seen >= {"dice", "olivia", "holed", "flag_moved"}
    assert ("caddy" in seen) == caddy_driver


@pytest.mark.parametrize(("across", "down", "size"), [(4, 4, 2), (7, 7, 1), (3, 2, 4), (10, 9, 3)])
def test_other_boards_play_and_draw(tmp_path, across, down, size):
    marks = "T123456OB".ljust(across * down * size * size, ".")
    rows = [marks[first : first + size] for first in range(0, len(marks), size)]
    board = {"format": 1, "game": "popeye", "name": "Ours", "across": across, "down": down, "balls": 1}
    board["coasters"] = ["\n".join(rows[first : first + size]) for first in range(0, len(rows), size)]
    board["caddy_coasters"] = ["\n".join(["C".ljust(size, "."), *["." * size] * (size - 1)])]
    path = tmp_path / "ours.yaml"
    path.write_text(yaml.safe_dump(board))
    assert "dice" in play_and_compare(new_match(board=read_board(path, GAMES)[1], caddy_driver=True), 80)


def test_laying_adds_coaster_after_coaster_in_about_two_and_a_half_seconds():
    match = new_match()
    view = view_of(match.rules, match.state)
    finished, frames, seconds = pixels(view), [], 0
    for beat in view.animate(match.set_up_events[0]):
        if beat.tick:
            beat.tick(1)
            frames.append(pixels(view))
        seconds += beat.seconds
    assert len(set(frames)) == len(frames) > 9
    assert frames.index(finished) == len(frames) - 1
    assert 2.2 < seconds < 2.8


@pytest.mark.parametrize("skip", [True, False])
def test_laying_can_be_skipped_or_resized_half_way(skip):
    match, larger = new_match(), (400, 500)
    view = view_of(match.rules, match.state)
    for index, beat in enumerate(view.animate(match.set_up_events[0])):
        if beat.tick:
            beat.tick(1)
        if index == 5:
            view.resize(Rect((0, 0), larger))
            pixels(view, larger)
            if skip:
                view.show(match.state)
                break
    is_same = pixels(view, larger) == pixels(view_of(match.rules, match.state, larger), larger)
    assert is_same


def test_a_lost_turn_is_explained_and_moves_nothing():
    rules, state = position()
    view = view_of(rules, state)
    before = pixels(view)
    [beat] = act_out(view, [TurnLost(0, "no_move")])
    assert (beat.sound, beat.seconds) == ("lost", 1)
    assert art.source(beat.caption.picture)
    assert before == pixels(view)


def offer_after(actions, **changes):
    rules, state = position(**changes)
    for action in actions:
        state, _events = rules.apply(state, action)
    offer = view_of(rules, state).offer(state, rules.choices(state))
    return offer, {it.action: it for it in offer.options}


def test_a_stroke_shows_its_figure_and_its_route():
    offer, options = offer_after([Throw((1, 4))], ball="a4")
    whole, difference = options[Stroke("ball", field("a8"), 4)], options[Stroke("ball", field("a7"), 3)]
    assert offer.dice == (1, 4)
    assert whole.pieces == (offer.picked,)
    assert whole.route == (*difference.route, difference.target)
    assert whole.route[0] == options[Stroke("ball", field("a5"), 1)].target


def test_the_second_die_can_be_declined_by_a_button():
    offer, options = offer_after([Throw((1, 4)), Stroke("ball", field("a5"), 1)], ball="a4")
    assert (offer.dice, options[PASS].button.text) == ((4,), "End turn")


def test_the_prompt_says_when_brutus_holds_the_ball():
    offer, options = offer_after([Throw((1, 4))], ball="g7")
    assert options[Stroke("brutus", field("e9"), 4)].pieces == (offer.picked,)
    assert offer.prompt.text.startswith("Brutus holds the ball")


def test_the_prompt_says_when_the_flag_is_within_reach():
    prompts = [offer_after([Throw(dice)], ball="g5")[0].prompt.text for dice in ((4, 3), (4, 2))]
    assert prompts == ["Fly your ball to the flag!", "Move the ball, Olivia or Brutus."]


def test_the_ball_is_in_hand_for_olivias_fields_and_for_a_ride():
    layout = PopeyeLayout(classic_board(GAME))
    _offer, options = offer_after([Throw((1, 4)), Stroke("ball", field("a3"), 1)], ball="a4")
    assert options[PASS].button.text == "Stay"
    assert options[Place(field("c1"))].pieces == (layout.spot(field("a3")),)
    _offer, options = offer_after([Throw((1, 4)), Stroke("ball", field("e8"), 4)], ball="a8", carts=True)
    assert options[Ride(field("a8"))].pieces == (layout.spot(field("e8")),)
    assert len(options[Ride(field("a8"))].route) == 3


def test_every_place_of_any_selection_of_moves_can_be_touched_at_once():
    match, lots = new_match((0, 1, 2, 3), caddy_driver=True), random.Random(4)
    view, shared_fields = view_of(match.rules, match.state), 0
    while len(match.steps) < 400 and not match.winners:
        legal = match.legal_actions
        for count in {1, 2, 3, len(legal) - 1} & set(range(1, 0 if match.dice else len(legal))):
            selection = lots.sample(legal, count)
            offer = view.offer(match.state, selection)
            places = Picker(offer, match.apply).targets
            assert Counter(it.action for it in offer.options) == Counter(selection)
            assert {it.action for it in places} == set(selection) - {PASS}
            assert len({it.target for it in places}) == len(places)
            assert not offer.prompt.picture or art.source(offer.prompt.picture)
            shared_fields += len({it.action.target for it in places}) < len(places)
        match.apply(eager_action(match, lots))
    assert shared_fields


def test_only_the_ball_whose_turn_it_is_stands_on_the_tee():
    match = new_match((0, 1, 2, 3))
    tee = match.rules.course(match.state).tee

    def beside_the_tee(state):
        view, surface = view_of(match.rules, state), Surface(SIZE)
        view.draw_still(surface)
        view.draw_pieces(surface)
        whole = pygame.image.tobytes(surface, "RGB")
        surface.fill("black", view.camera.square(view.spot_of(tee), 1.1))
        return whole, pygame.image.tobytes(surface, "RGB")

    crowded = replace(match.state, turn=0, flag=1, phase="throw")
    alone = replace(crowded, balls=(tee, None, None, None))
    is_same = [a == b for a, b in zip(beside_the_tee(crowded), beside_the_tee(alone), strict=True)]
    assert is_same == [False, True]


def test_special_fields_and_figures_have_rule_cards():
    rules, state = position(carts=True)
    view = view_of(rules, state)
    spots = [(x / 2, y / 2) for x, y in product(range(20), repeat=2)]
    found = {view.rule_card_at(state, spot) for spot in spots}
    assert found >= {
        None,
        rule_cards.AIM,
        rule_cards.FLAG,
        rule_cards.OLIVIA,
        rule_cards.BRUTUS,
        rule_cards.CADDY,
    }


def test_the_rule_cards_and_the_box_are_four_by_three():
    for name in ("popeye/box", *(it.picture for it in GAME.graphics.view.rule_cards)):
        assert art.picture(name, 80).size == (80, 60)


def test_the_standing_counts_holed_balls():
    rules, state = position(holed=(2, 0))
    view = view_of(rules, state)
    ahead, behind = view.standing(state, 0), view.standing(state, 2)
    assert [it.points for it in ahead.winnings] == [1, 1]
    assert behind.winnings == ()
    assert ahead.text == "2 balls holed"
    assert rules.rank(state, 0) > rules.rank(state, 2)


@pytest.mark.parametrize("total", [1, 3, 5, 6, 30])
def test_every_holed_ball_changes_the_gauge(total):
    strips = set()
    for count in range(total + 1):
        strip = Surface((120, 25), pygame.SRCALPHA)
        HoledGauge(count, total).draw(strip, PLAYER_COLOURS["Red"])
        strips.add(pygame.image.tobytes(strip, "RGBA"))
    assert len(strips) == total + 1
