"""The picture of Můj vláček, driven as the table drives it."""

from random import Random

import pygame
import pytest
from pygame import Surface

from game.board_files.read_write import classic_board, read_board
from game.engine.actions import Throw
from game.engine.match import Match, Position
from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES
from game.games.vlacek import GAME
from game.games.vlacek.board import VlacekBoard
from game.games.vlacek.state import Drive, Duel, Show, State, Train
from game.games.vlacek.view import pieces, rule_cards
from game.games.vlacek.view.layout import VlacekLayout
from game.ui.board.need import Need
from game.ui.board.pose import picture_centre
from game.ui.board.roster import Roster
from game.ui.drawing import art
from game.ui.drawing.theme import PLAYER_COLOURS

SIZE = (480, 400)
TABLES_OWN = {"thrown", "opening_tied", "starter_found", "turn_ended", "game_ended"}
HEAD = "format: 1\ngame: vlacek\nname: Test\n"
SMALL = HEAD + "line: [right 4, down 1, left 2]\nsignals: [3]\n"
SPIRAL = HEAD + "line: [right 1, down 1, left 2, up 2, right 3, down 3]\nbuttons: [5]\n"
LARGE = (
    HEAD
    + f"line: [{', '.join(['right 28, down 3, left 28, down 3'] * 6)}]\n"
    + f"signals: {list(range(7, 360, 31))}\nbuttons: {list(range(4, 360, 31))}\n"
    + f"brakes: {list(range(13, 360, 31))}\n"
    + "side_tracks:\n  - {kind: bike, from: 20, way: [down 3]}\n"
    + "  - {kind: doksy, from: 10, way: [up 3, right 5, down 3]}\n"
)


pytestmark = pytest.mark.usefixtures("window")


def rules_for(players=2, board=None, exact_terminus=False):
    return GAME.make_rules(
        board or classic_board(GAME), DEFAULT_SEATS[players], {"exact_terminus": exact_terminus}
    )


def view_of(rules, state, size=SIZE, people=None):
    names = {seat: f"Player {seat}" for seat in rules.seats}
    colours = tuple(PLAYER_COLOURS.values())[2:]
    view = GAME.graphics.view(
        rules, Roster(colours, names, frozenset(rules.seats if people is None else people))
    )
    view.show(state)
    view.portrait = size[1] > size[0]
    view.resize(pygame.Rect((0, 0), size))
    return view


def pixels(view):
    surface = Surface(SIZE)
    view.draw_pieces(surface)
    return surface.get_buffer().raw


def two_trains(first, second, **more):
    return State((first, None, second, None), 0, **more)


def act_out(view, events, shares=(1,)):
    for event in events:
        captions, sounds = [], []
        for beat in view.animate(event):
            captions += [beat.caption] if beat.caption else []
            sounds += [beat.sound] if beat.sound else []
            for share in shares if beat.tick else ():
                beat.tick(share)
                if share < 1:
                    view.draw_pieces(Surface(SIZE))
        assert all(art.source(it.picture) and it.text for it in captions)
        assert not view.outcome(event) or art.source(view.outcome(event))
        assert all(view.bounds.collidepoint(it) for trail in view.trails(event) for it in trail.spots)
        assert event.kind in TABLES_OWN or (captions and sounds), event


def play(rules, seed, shares, most=400):
    match, random = Match(rules, seed), Random(seed)
    view, reference = view_of(rules, match.state), view_of(rules, match.state)
    while not match.winners and len(match.steps) < most:
        choices = match.legal_actions
        if len(choices) > 1:
            options = view.offer(match.state, choices).options
            assert [it.action for it in options] == list(choices)
            assert all(art.source(it.button.picture) for it in options if it.button)
        act_out(view, match.apply(random.choice(choices)), shares)
        reference.show(match.state)
        same = pixels(view) == pixels(reference)
        assert same, match.steps[-1]
        view.show(match.state)
    return match, view


@pytest.mark.parametrize("exact_terminus", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_animations_end_on_the_picture_of_the_new_state(players, exact_terminus):
    shares = (1,) if exact_terminus else (0, 0.4, 1)
    match, _view = play(rules_for(players, exact_terminus=exact_terminus), players, shares)
    best = max(match.rules.seats, key=lambda seat: match.rules.rank(match.state, seat))
    assert match.winners == (best,)


@pytest.mark.parametrize("hands", [("paper", "stone"), ("stone", "paper"), ("stone", "stone")])
@pytest.mark.parametrize(
    ("mover", "sitter"),
    [
        (Train(35), Train(36, homeward=True)),
        (Train(33), Train(34, homeward=True)),
        (Train(1), Train(2)),
        (Train(39), Train(40, homeward=True)),
        (Train(6), Train(7, pending="signal")),
    ],
)
def test_rare_duels_end_on_the_picture_of_the_new_state(mover, sitter, hands):
    rules = rules_for()
    match = Match(rules, 1, Position(two_trains(mover, sitter)))
    view = view_of(rules, match.state)
    for action in (Throw((1,)), *map(Show, hands)):
        act_out(view, match.apply(action))
        same = pixels(view) == pixels(view_of(rules, match.state))
        assert same, action


@pytest.mark.parametrize("text", [SMALL, SPIRAL, LARGE], ids=["small", "spiral", "large"])
def test_other_boards_play_and_draw(tmp_path, text):
    path = tmp_path / "board.yaml"
    path.write_text(text)
    board = read_board(path, GAMES)[1]
    match, view = play(rules_for(board=board), 5, (1,), most=150)
    assert match.position.turns > 3
    surface = Surface(SIZE)
    view.draw_still(surface)
    assert not pygame.mask.from_threshold(surface, "black", (1, 1, 1)).count()
    assert all(view.bounds.collidepoint(cell) for cell in board.cells)
    assert all(bay.distance_to(cell) > 1 for bay in view.layout.bays for cell in board.cells[1:])


def test_a_long_board_turns_in_an_upright_window_and_its_engines_with_it(tmp_path):
    path = tmp_path / "board.yaml"
    path.write_text(HEAD + "line: [right 20]")
    across = rules_for(board=read_board(path, GAMES)[1])
    path.write_text(HEAD + "line: [down 20]")
    down = rules_for(board=read_board(path, GAMES)[1])
    views = [view_of(rules, two_trains(Train(3), Train(6, True)), (200, 400)) for rules in (across, down)]
    assert [view.camera.turned for view in views] == [True, False]
    assert len({pixels(view) for view in views}) == 1


def test_nothing_hints_at_the_hidden_hand():
    states = (two_trains(Train(5), Train(5), duel=Duel(2, hand)) for hand in ("paper", "scissors", "stone"))
    assert len({pixels(view_of(rules_for(), state)) for state in states}) == 1


def test_the_gauges_colour_reaches_further_all_the_way_there_and_back():
    rules, reaches = rules_for(), []
    trains = [Train(waiting=True), Train(9), Train(30), Train(36, True), Train(30, True), Train(9, True)]
    for state in (two_trains(it, Train()) for it in trains):
        view, strip = view_of(rules, state), Surface((224, 56))
        colour = view.roster.colours[0]
        view.standing(state, 0).gauge.draw(strip, colour)
        coloured = pygame.mask.from_threshold(strip, colour.main, (2, 2, 2)).get_bounding_rects()
        reaches.append(max(it.right for it in coloured))
    assert reaches == sorted(set(reaches))


@pytest.mark.parametrize(
    ("train", "exact_terminus", "need"),
    [
        (Train(waiting=True), False, Need((6,), "vlacek/set_off")),
        (Train(7, pending="signal"), False, Need((2, 4, 6), "vlacek/green")),
        (Train(3, homeward=True), False, Need((3,), "vlacek/home")),
        (Train(8, homeward=True), False, None),
        (Train(34), False, None),
        (Train(34), True, Need((2,), "vlacek/turn")),
        (Train(28), True, None),
    ],
)
def test_the_faces_that_are_needed(train, exact_terminus, need):
    state = two_trains(train, Train())
    assert view_of(rules_for(exact_terminus=exact_terminus), state).need(state) == need


@pytest.mark.parametrize("quarters", range(4))
def test_the_duels_panel_leaves_the_trains_to_be_seen(quarters):
    rules, other = rules_for(players=4), (quarters + 2) % 4
    for square in range(1, len(rules.board.cells)):
        trains = [Train(waiting=True)] * 4
        trains[quarters], trains[other] = Train(square, square == 36), Train(square, homeward=True)
        state = State(tuple(trains), quarters, duel=Duel(other))
        view = view_of(rules, state, (472, 480))
        view.roster.round_table = True
        assert view.rule_card_at(state, view.layout.spots[square]) is not rule_cards.DUEL, square
        assert view.button_area(state).quarters == quarters
        assert view.button_area(state).own_rect.height > 60


@pytest.mark.parametrize(
    ("square", "pending"), [(5, None), (7, "signal"), (13, "brake"), (23, "doksy")], ids=str
)
def test_a_trains_heading_and_what_holds_it_up_can_be_seen(square, pending):
    trains = {Train(square), Train(square, True), Train(square, pending=pending)}
    assert len({pixels(view_of(rules_for(), two_trains(it, Train()))) for it in trains}) == len(trains)


@pytest.mark.parametrize("size", [(480, 400), (400, 640)])
def test_no_engine_covers_another_in_a_queue_a_duel_or_the_station(monkeypatch, size):
    def remember(_surface, camera, image, pose, body):
        ink = image.get_bounding_rect(128)
        engines.append(ink.move(picture_centre(camera, pose, body) - image.get_rect().center).inflate(-2, -2))

    monkeypatch.setattr(pieces, "draw_piece", remember)
    rules, surface = rules_for(players=4), Surface(size)
    states = [State((Train(waiting=True),) * 4, 0)]
    for first in range(1, rules.board.terminus - 3):
        states.append(State(tuple(Train(first + it, it == 2) for it in range(4)), 0))
        states.append(State(tuple(Train(first + it) for it in (1, 1, 0, 2)), 0, duel=Duel(1)))
    for state in states:
        engines = []
        view_of(rules, state, size).draw_pieces(surface)
        assert [it.collidelistall(engines) for it in engines] == [[0], [1], [2], [3]], state


def test_bike_and_main_line_show_where_they_lead():
    rules, state = rules_for(), two_trains(Train(9, pending="bike"), Train(), face=4)
    options = view_of(rules, state).offer(state, rules.choices(state)).options
    cells = rules.board.cells
    assert {it.action: [cells.index(spot) for spot in (*it.route, it.target)] for it in options} == {
        Drive(by_bike=True): [37, 38, 17, 18],
        Drive(by_bike=False): [10, 11, 12, 13],
    }


def test_the_ways_have_buttons_only_where_their_ends_cannot_tell_them_apart(tmp_path):
    path = tmp_path / "board.yaml"
    way = "{kind: bike, from: 2, way: [down-right 1, right 2, up-right 1]}"
    path.write_text(f"{HEAD}line: [right 12]\nside_tracks: [{way}]\n")
    rules = rules_for(board=read_board(path, GAMES)[1])
    for face, has_buttons in ((3, False), (4, True)):
        state = two_trains(Train(2, pending="bike"), Train(), face=face)
        options = view_of(rules, state).offer(state, rules.choices(state)).options
        assert [bool(it.button) for it in options] == [has_buttons] * 2


def test_special_squares_explain_themselves():
    rules, state = rules_for(), two_trains(Train(), Train())
    view, cells = view_of(rules, state), rules.board.cells
    for square, effect in rules.board.specials.items():
        assert view.rule_card_at(state, cells[square]) is rule_cards.EFFECTS[effect]
    assert view.rule_card_at(state, cells[11]) is None


def test_rule_cards_and_the_box_are_four_by_three():
    for name in ("vlacek/box", *(rule_card.picture for rule_card in GAME.graphics.view.rule_cards)):
        assert art.picture(name, 80).size == (80, 60)


def test_the_turntable_shrinks_only_where_it_would_cover_another_stretch():
    line = (*((x, 0) for x in range(8)), (8, 1), (7, 2), (6, 2), (5, 2), (4, 1))
    roomy, cramped = (VlacekLayout(VlacekBoard("Hook", it, (), (), (), ())) for it in (line[:-1], line))
    assert cramped.turntable_size / 2 + 0.45 <= 1 < roomy.turntable_size / 2 + 0.45
