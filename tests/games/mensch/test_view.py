import math
import random
from itertools import product

import pygame
import pytest
from msgspec import structs

from game.board_files.read_write import classic_board, read_board
from game.engine.actions import PASS, Throw
from game.engine.match import Match
from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES
from game.games.mensch import GAME
from game.games.mensch.state import Jump, PassedOver
from game.games.mensch.view import rule_cards
from game.games.mensch.view.layout import MenschLayout
from game.games.mensch.view.scenery import LAWN
from game.system.resources import shipped
from game.ui.board.roster import Roster
from game.ui.drawing import art
from game.ui.drawing.theme import PLAYER_COLOURS
from tests.notation import Mensch

SIZE = (400, 400)
HEAD = "format: 1\ngame: mensch\nname: Own\n"
SMALL = """
track: [up 5, right 2, down 5, left 2]
starts: [1, 4, 8, 11]
zones: {0: [up-left 1, left 4]}
springboards: {0: [6]}
"""
LARGE = """
track: [up 40, right 40, up 20, left 40, up 40, left 20, down 40, left 40, down 20, right 40, down 40,
  right 20]
starts: [0, 300, 200, 100]
zones: {390: up 12, 290: right 12, 190: down 12, 90: left 12}
springboards: {390: [70, 140], 290: [40, 120], 190: [20, 270], 90: [170, 240]}
"""


pytestmark = pytest.mark.usefixtures("window")


def view_of(rules, state):
    names = {seat: f"Seat {seat}" for seat in rules.seats}
    view = GAME.graphics.view(
        rules, Roster(tuple(PLAYER_COLOURS.values())[:4], names, frozenset(rules.seats))
    )
    view.show(state)
    view.resize(pygame.Rect((0, 0), SIZE))
    return view


def position(own, other="home home home home", bonus=None):
    pieces = {"0": own.split(), "2": other.split()}
    notation = Mensch({"game": "mensch", "turn": 0, "position": {"pieces": pieces, "bonus": bonus}})
    return notation.rules, notation.state


def own_board(tmp_path, lines):
    path = tmp_path / "board.yaml"
    path.write_text(HEAD + lines)
    return read_board(path, GAMES, GAME)[1]


def pixels(view):
    surface = pygame.Surface(SIZE)
    view.draw_pieces(surface)
    return surface.get_buffer().raw


def play(rules, shares, actions=3000):
    """Act a random game out, and compare it with a second view that is only ever shown the states."""
    match, chance = Match(rules, seed=7), random.Random(7)
    view, fresh = view_of(rules, match.state), view_of(rules, match.state)
    while not match.winners and len(match.steps) < actions:
        choices = match.legal_actions
        if not match.dice and choices != (PASS,):
            assert [option.action for option in view.offer(match.state, choices).options] == list(choices)
        beats = 0
        for event in match.apply(chance.choice(choices)):
            for beat in view.animate(event):
                beats += 1
                assert not beat.caption or art.picture(beat.caption.picture, 36).get_bounding_rect()
                assert not beat.sound or (shipped("assets") / "sounds" / f"{beat.sound}.wav").is_file()
                for share in shares:
                    beat.tick(share)
        fresh.show(match.state)
        if beats:
            assert pixels(view) == pixels(fresh), match.steps[-1]
        view.show(match.state)
    return match


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("waits", "shares"), [(True, (0, 0.3, 0.9, 1)), (False, (1,))])
def test_animations_end_on_the_picture_of_the_new_state(players, waits, shares):
    rules = GAME.make_rules(classic_board(GAME), DEFAULT_SEATS[players], {"last_piece_waits": waits})
    assert play(rules, shares).winners


@pytest.mark.parametrize("lines", [SMALL, LARGE], ids=["small", "large"])
def test_a_board_of_another_size_plays_and_draws(tmp_path, lines):
    board = own_board(tmp_path, lines)
    rules = GAME.make_rules(board, DEFAULT_SEATS[4], {"last_piece_waits": True})
    view = view_of(rules, play(rules, (0.5, 1), actions=200).state)
    surface = pygame.Surface(SIZE)
    view.draw_still(surface)
    plain = set(range(len(board.track))) - {*board.starts, *board.springboards}
    for place in plain - {zone.gate for zone in board.zones}:
        assert min(surface.get_at(view.camera.point(board.cells[place]))[:3]) > 120


@pytest.mark.parametrize("lines", [None, SMALL, LARGE], ids=["classic", "small", "large"])
def test_homes_lie_on_the_board_clear_of_squares_and_of_each_other(tmp_path, lines):
    board = own_board(tmp_path, lines) if lines else classic_board(GAME)
    rules = GAME.make_rules(board, DEFAULT_SEATS[4], {"last_piece_waits": True})
    state = Match(rules, seed=1).state
    view, taken = view_of(rules, state), list(board.cells)
    for seat in rules.seats:
        six = rules.apply(rules.begin(state, seat), Throw((6,)))[0]
        (option,) = view.offer(six, rules.choices(six)).options
        assert len(option.pieces) == len(board.zones)
        assert option.target == board.cells[board.starts[seat]]
        for room in option.pieces:
            assert view.bounds.collidepoint(room)
            assert min(math.dist(room, spot) for spot in taken) > 1
            taken.append(room)


def test_a_house_for_two_pieces_has_two_windows_and_takes_less_room():
    board = read_board(shipped("boards") / "mensch-bedtime.yaml", GAMES, GAME)[1]
    low, tall = MenschLayout(board), MenschLayout(structs.replace(board, zones=board.zones * 2))
    assert (len(low.windows), len(tall.windows)) == (2, 4)
    assert low.bounds.height < tall.bounds.height - 2


def test_a_move_is_offered_with_its_route_and_pushes():
    rules, state = position("home home home 0", "home home 3 4")
    state, cells = rules.apply(state, Throw((3,)))[0], rules.board.cells
    (option,) = view_of(rules, state).offer(state, rules.choices(state)).options
    assert (option.pieces, option.route, option.target) == ((cells[0],), cells[1:3], cells[3])
    assert option.pushes == ((cells[3], cells[4]), (cells[4], cells[5]))


def test_a_springboard_is_offered_by_buttons_and_on_the_board():
    rules, state = position("home home home 6", "home home home 39")
    state, cells = rules.apply(state, Throw((1,)))[0], rules.board.cells
    state = rules.apply(state, *rules.choices(state))[0]
    jump, stay = view_of(rules, state).offer(state, rules.choices(state)).options
    assert (jump.action, jump.pieces, jump.target, jump.button) == (Jump(), (cells[7],), cells[39], None)
    assert (stay.action, stay.target, stay.button.text) == (PASS, None, "Stay")
    assert jump.pushes == ((cells[39], cells[0]),)


@pytest.mark.parametrize(
    ("own", "face", "picture"),
    [("home home home home", 2, "mensch/no_six"), ("home home home z9.3", 2, "mensch/no_move")],
)
def test_a_lost_turn_says_why(own, face, picture):
    rules, state = position(own)
    view, beats = view_of(rules, state), []
    while state.turn == 0:
        state, events = rules.apply(state, Throw((face,)))
        beats = [beat for event in events for beat in view.animate(event)]
    assert [(beat.caption.picture, beat.sound) for beat in beats] == [(picture, "lost")]


def test_being_passed_over_takes_no_time():
    assert not list(view_of(*position("z9.4 z19.4 z29.4 z39.4", bonus=0)).animate(PassedOver(0)))


@pytest.mark.parametrize(
    ("own", "bonus", "text"),
    [
        ("home home home 5", None, "0 points"),
        ("home home 5 z9.1", None, "1 point"),
        ("z9.3 z19.1 z29.4 z39.3", 2, "4 + 3 + 3 + 1 = 11 points"),
        ("z9.3 z19.1 z29.4 z39.3", 0, "4 + 3 + 3 + 1 + 1 extra = 12 points"),
    ],
)
def test_the_standing_adds_the_points_up(own, bonus, text):
    rules, state = position(own, bonus=bonus)
    standing = view_of(rules, state).standing(state, 0)
    assert standing.text == text
    assert sum(it.points for it in standing.winnings) == standing.gauge.total == rules.score(state, 0)
    assert all(art.picture(it.picture, 36).get_bounding_rect() for it in standing.winnings)


def test_only_points_count_for_who_is_ahead():
    def ranks(*pieces, bonus=None):
        rules, state = position(*pieces, bonus=bonus)
        return [rules.rank(state, seat) for seat in rules.seats]

    one_out, at_home = ranks("home home home 5")
    all_out, one_point = ranks("1 2 3 4", "home home home z9.1")
    assert at_home == one_out == all_out < one_point
    assert len(set(ranks("z9.1 z19.1 z29.4 z39.3", "z9.2 z19.2 z29.2 z39.4", bonus=0))) == 1


def test_the_score_shows_the_gates_of_the_missing_zones():
    rules, state = position("home 5 z39.1 z19.2")
    gauge = view_of(rules, state).standing(state, 0).gauge
    assert [gate and gate.name for gate in gauge.missing] == [None, "Green", None, "Yellow"]


@pytest.mark.parametrize(
    ("zones", "between"),
    [
        ("{3: right 4, 4: right 4}", [(0, 3), (1, 3)]),
        ("{3: right 4, 22: left 4}", [(0, 3), (1, 3)]),
        ("{2: up-right 4, 3: up-right 4}", [(0, 2), (1, 1)]),
    ],
    ids=["side by side", "end to end", "slanting"],
)
def test_lawn_parts_two_zones_that_touch(tmp_path, zones, between):
    board = own_board(
        tmp_path, f"track: [up 8, right 9, down 8, left 9]\nstarts: [0, 8, 17, 25]\nzones: {zones}"
    )
    rules = GAME.make_rules(board, DEFAULT_SEATS[4], {"last_piece_waits": True})
    view, surface = view_of(rules, Match(rules, seed=1).state), pygame.Surface((900, 900))
    view.resize(surface.get_rect())
    view.draw_still(surface)
    start, end = (view.camera.point(board.zones[zone].cells[index]) for zone, index in between)
    assert pygame.Color(LAWN) in [surface.get_at(start.lerp(end, step / 100)) for step in range(100)]


def test_nothing_printed_on_the_board_is_as_colourful_as_a_piece():
    def chroma(colour):
        return max(colour[:3]) - min(colour[:3])

    view, surface = view_of(*position("home home home home")), pygame.Surface(SIZE)
    view.draw_still(surface)
    board = view.camera.rect.inflate(-view.camera.unit, -view.camera.unit)
    places = product(range(board.left, board.right, 2), range(board.top, board.bottom, 2))
    palest_piece = min(chroma(pygame.Color(it.main)) for it in view.roster.colours)
    assert max(chroma(surface.get_at(it)) for it in places) < palest_piece


def test_a_pawn_keeps_within_its_square():
    rules, state = position("home home home z39.2")
    view, surface = view_of(rules, state), pygame.Surface(SIZE, pygame.SRCALPHA)
    view.draw_pieces(surface)
    unit, cell = view.camera.unit, rules.board.cells[state.pieces[0][-1]]
    around = pygame.Rect(0, 0, 2 * unit, 2 * unit).move_to(center=view.camera.point(cell))
    assert 0.9 * unit < max(surface.subsurface(around).get_bounding_rect(200).size) <= 1.06 * unit + 2


def test_special_squares_explain_themselves():
    rules, state = position("home home home home")
    view, cells = view_of(rules, state), rules.board.cells
    found = [view.rule_card_at(state, cells[place]) for place in (0, 1, 2, 9, 40)]
    assert found == [rule_cards.SIX, None, rule_cards.SPRINGBOARD, rule_cards.GATE, rule_cards.CLIMB]


def test_every_rule_card_has_its_picture():
    assert {art.picture(rule_card.picture, 80).size for rule_card in GAME.graphics.view.rule_cards} == {
        (80, 60)
    }
