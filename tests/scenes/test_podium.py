"""The podium: who stands where, its ceremony, and that only a deliberate press leaves it."""

from collections import Counter
from dataclasses import replace
from itertools import cycle

import pygame
import pytest

from game.engine.actions import Throw
from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.menu.page import Menu
from game.scenes.result.page import Result
from game.scenes.shared.table.page import Table
from game.ui.board.standing import Winning
from game.ui.drawing import art, cache
from tests.driver import FRAME, Finger, Keyboard, Mouse, Pad
from tests.scenes.test_result import overtaken_at_the_end, shared_win
from tests.tables import play_randomly, session_at, setup_for, sit_down


def reach(driver, session):
    driver.app.pages.go(start_game(driver.app, session))
    driver.until(lambda: isinstance(driver.page, Result))
    return driver.page


def pixels(driver):
    return pygame.image.tobytes(driver.app.display.surface, "RGB")


@pytest.fixture
def pictures(monkeypatch):
    """The name and the tint of every picture that is asked for."""
    asked, picture = [], art.picture

    def noted(name, size, tint=None):
        asked.append((name, tint))
        return picture(name, size, tint)

    monkeypatch.setattr(art, "picture", noted)
    monkeypatch.setattr(cache, "_store", cache._Store())
    return asked


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("name", GAMES)
def test_everybody_has_a_place_only_winners_a_crown_and_the_last_a_true_word(launch, pictures, name, players):
    session = play_randomly(GameSession(setup_for(name, ("human",) * players)))
    driver, match = launch(speed="instant"), session.match
    entrants = reach(driver, session).entrants
    driver.until(driver.offered)
    driver.press("details")
    assert sorted(it.seat for it in entrants) == list(match.rules.seats)
    assert {it.seat for it in entrants if it.place == 1} == set(match.winners)
    # The crown without a tint is the leader's, at the table.
    crowned = {tint for picture, tint in pictures if picture == "common/crown" and tint}
    assert crowned == {it.colour for it in entrants if it.seat in match.winners}
    others = [it for it in entrants if it.place > 1]
    ranks = {it.seat: match.rules.rank(match.state, it.seat) for it in others}
    for one in others:
        assert all((one.place < it.place) == (ranks[one.seat] > ranks[it.seat]) for it in others)
        assert bool(one.praise) == (one.place == others[-1].place)
        for fact in session.setup.game.facts:
            if one.praise and one.praise.text == fact.praise:
                events = (event for step in match.steps for event in step.events)
                counts = Counter(seat for event in events for seat in fact.seats(event))
                assert one.praise.count == counts[one.seat] > 0


def test_where_all_win_nobody_is_last(launch):
    entrants = reach(launch(), shared_win()).entrants
    assert [(it.place, it.praise) for it in entrants] == [(1, None), (1, None)]


def test_a_player_without_any_deed_is_thanked(launch):
    assert reach(launch(), overtaken_at_the_end()).entrants[-1].praise.text == "Thank you for playing!"


def test_winnings_appear_where_they_were_won_and_are_counted_up(launch, monkeypatch):
    session = overtaken_at_the_end()
    view_type = session.setup.game.graphics.view
    standing, spots = view_type.standing, {0: (3, 3), 2: (8, 5)}

    def with_winnings(view, state, seat):
        return replace(standing(view, state, seat), winnings=(Winning("common/kind", 2, spots[seat]),))

    monkeypatch.setattr(view_type, "standing", with_winnings)
    driver = launch(round_table=True)
    page = reach(driver, session)
    camera, surface = driver.app.pages.stack[0].view.camera, driver.app.display.surface

    def hearts():
        mask = pygame.mask.from_threshold(surface, "#FF7B92", (2, 2, 2))
        return [pygame.Vector2(it.centroid()) for it in mask.connected_components(60)]

    assert hearts() == []
    driver.wait(1.4)
    for spot in spots.values():
        assert min(it.distance_to(camera.point(spot)) for it in hearts()) < 6
    driver.until(lambda: page.ceremony.risen)
    assert len(hearts()) == 2
    assert all(it.y < surface.height / 3 for it in hearts())  # The podium faces the top edge.


def seconds_of_motion(driver, hurry=False):
    reach(driver, overtaken_at_the_end())
    if hurry:
        driver.tap((400, 100))
    frames = []
    while driver.page.needs_frames and not driver.offered():
        frames.append(pixels(driver))
        driver.frame()
    return FRAME * (len(set(frames)) - 1), frames[-1]


@pytest.mark.parametrize(
    ("settings", "hurry", "most"),
    [
        ({"speed": "quick"}, False, 0.6),
        ({"speed": "instant"}, False, 0),
        ({"reduced_motion": True}, False, 0.25),
        ({}, True, 0.3),
    ],
)
def test_the_ceremony_obeys_the_settings_and_a_tap_and_comes_to_rest(launch, settings, hurry, most):
    driver = launch()
    normal, picture = seconds_of_motion(driver)
    driver.app.preferences.change(**settings)
    seconds, last = seconds_of_motion(driver, hurry)
    assert seconds <= most * normal
    assert normal > 2
    assert last == picture
    assert not driver.page.needs_frames
    assert not driver.page.dirty


@pytest.mark.parametrize("speed", ["calm", "instant"])
@pytest.mark.parametrize(
    ("device", "presses", "gap"),
    [
        (Finger, [(400, 445)], 0.1),
        (Mouse, [(400, 445)], 2.2),
        (Finger, [(400, 445), (190, 445), (400, 200), (610, 445)], 0.9),
        (Keyboard, [pygame.K_RETURN], 0.1),
        (Keyboard, [pygame.K_SPACE], 2.2),
        (Keyboard, [pygame.K_RIGHT, pygame.K_RETURN], 0.9),
        (Pad, [0], 2.2),
        (Pad, [0, 5], 0.3),
    ],
)
def test_drumming_through_the_end_never_leaves_the_result(launch, speed, device, presses, gap):
    driver = launch(device, speed=speed)
    table = sit_down(driver, session_at("vlacek", {"trains": {"0": "4 back", "2": "3 back"}}))
    table.turns.answer(Throw((4,)))
    driver.until(lambda: table.session.match.winners)
    act, until = getattr(driver, {Keyboard: "strike", Pad: "button"}.get(device, "tap")), driver.now + 30
    for press in cycle(presses):
        act(press)
        driver.wait(gap)
        assert driver.app.pages.stack[0] is table
        assert isinstance(driver.page, Table | Result)
        if driver.now > until:
            break
    driver.wait(2.6)
    driver.press("rematch")
    assert isinstance(driver.page, Table)


def test_a_key_that_repeats_and_a_finger_that_stays_down_do_nothing(launch):
    driver = launch(Finger, speed="instant")
    page = reach(driver, overtaken_at_the_end())
    driver.down((400, 445))
    for _ in range(100):
        driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        driver.frame()
    driver.until(driver.offered)
    assert page.control("rematch").rect.collidepoint(400, 445)
    driver.up((400, 445))
    driver.frame()
    assert driver.page is page


@pytest.mark.parametrize("device", [Keyboard, Pad])
def test_one_key_starts_a_rematch_after_a_still_moment(launch, device):
    driver = launch(device)
    reach(driver, overtaken_at_the_end())
    driver.confirm(0)
    driver.wait(2.6)
    driver.confirm(0)
    assert isinstance(driver.page, Table)


@pytest.mark.parametrize("seed", range(4))
def test_the_kind_word_goes_to_the_person_and_never_to_a_robot(launch, seed):
    session = play_randomly(GameSession(setup_for("vlacek", ("human", "easy", "easy", "easy"), seed)))
    entrants = reach(launch(speed="instant"), session).entrants
    assert {it.seat for it in entrants if it.praise} == {0} - set(session.match.winners)


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_every_device_comes_back_from_the_details_and_reaches_the_menu(launch, device):
    driver = launch(device, round_table=True)
    reach(driver, overtaken_at_the_end())
    driver.until(driver.offered)
    for key in ("details", "back", "menu"):
        driver.press(key)
    assert isinstance(driver.page, Menu)


@pytest.mark.parametrize("name", GAMES)
def test_the_window_may_change_in_mid_ceremony(launch, name):
    session, driver = play_randomly(GameSession(setup_for(name, ("human",) * 4))), launch(round_table=True)
    reach(driver, session)
    driver.until(driver.offered)
    undisturbed = pixels(driver)
    reach(driver, session)
    for size in ((320, 320), (480, 800), (1400, 320), (800, 480)):
        driver.resize(size)
        driver.wait(0.5)
    driver.until(driver.offered)
    assert pixels(driver) == undisturbed
