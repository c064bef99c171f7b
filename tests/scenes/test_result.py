"""What lies a tap beyond the podium: the race, the coach, the facts and the dice."""

import re
from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from msgspec import structs

from game.engine.actions import Throw
from game.games.catalogue import GAMES
from game.games.mensch.state import Move
from game.play.appearance import colour_of
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.shared.podium.entrants import praise_for
from game.ui import text
from game.ui.drawing.layout import TOUCH
from game.ui.widgets import Button, Image, Label
from game.ui.widgets.charts import DiceHistogram, LinePlot
from tests.computer.test_coach import AT_THE_GATE, race_of, review_of
from tests.driver import Finger, Keyboard, Mouse, Pad
from tests.tables import play_randomly, session_at, setup_for

TABS = ("race", "coach", "counts", "dice")
NAMES = ("Wolfgang-Amadeus", "Großmutter Marie", "Přemysl Otakar I", "Maximiliane Anna")


def settle(driver):
    driver.until(lambda: not driver.page.skips_frame_wait)
    driver.frame()


def show(driver, session):
    driver.app.pages.go(start_game(driver.app, session))
    driver.until(lambda: "details" in driver.offered())
    driver.press("details")
    settle(driver)
    return driver.page


def overtaken_at_the_end():
    session = session_at("vlacek", {"trains": {"0": "3 back", "2": "4 back"}})
    for face in (1, 4):
        session.apply(Throw((face,)))
    return session


def shown(page, kind):
    return [widget for widget in page.widgets if isinstance(widget, kind)]


def texts(page):
    return [label.text for label in shown(page, Label)]


def test_it_opens_on_the_race(launch):
    session = overtaken_at_the_end()
    page = show(launch(), session)
    winner = session.setup.player(2)
    assert {"Chances of winning", "0%", "50%", "100%", "Turns 1 to 2"} <= set(texts(page))
    assert "2 squares to go" in texts(page)
    [plot] = shown(page, LinePlot)
    assert (plot.lines[0].colour, plot.lines[0].values[-1], plot.marks[-1].at) == (colour_of(winner), 1, 1)


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_every_device_reaches_the_facts_and_the_dice(launch, device):
    driver = launch(device)
    page = show(driver, overtaken_at_the_end())
    driver.press("counts")
    assert "Duels won" in texts(page)
    driver.press("dice")
    assert [it.counts for it in shown(page, DiceHistogram)] == [(0, 0, 0, 1, 0, 0), (1, 0, 0, 0, 0, 0)]
    assert "1 die, average 4.0" in texts(page)
    driver.press("race")
    assert shown(page, LinePlot)


@pytest.mark.parametrize("device", [Mouse, Finger, Keyboard, Pad])
def test_a_turning_point_plays_on_the_board_and_leads_back(launch, device):
    driver = launch(device)
    page = show(driver, overtaken_at_the_end())
    driver.press(("moment", 2))
    replay = driver.page
    driver.until(lambda: not replay.playing)
    assert (driver.page, replay.tabletop.state.train(2).square) == (replay, 0)
    assert replay.tabletop.card.seat == 2
    assert len(replay.tabletop.card.dice) == 1, "the deciding throw stays in sight"
    assert re.fullmatch(
        r"The chance of winning rose from \d\d?% to 100%\.", replay.tabletop.card.caption.text
    )
    driver.press("back")
    assert driver.page is page


def test_each_mark_leads_to_its_button_and_each_button_to_the_turn_that_it_names(launch):
    driver = launch()
    games = (play_randomly(GameSession(setup_for("vlacek", seed=seed))) for seed in range(20))
    page = show(driver, next(it for it in games if len(race_of(it).turning_points) == 3))
    [plot] = shown(page, LinePlot)
    field, buttons = plot.field(page.screen), [it for it in shown(page, Button) if it.key[0] == "moment"]
    for mark, button in zip(plot.marks, buttons, strict=True):
        head = field.left + mark.leads_to * field.width, plot.rect.top
        assert head == pytest.approx(button.rect.midbottom)
        driver.press(button.key)
        labels = set(texts(driver.page))
        while driver.page.playing:
            driver.frame()
            labels |= set(texts(driver.page))
        assert labels == {"Turn " + re.search(r"turn (\d+)", button.spoken)[1]}
        before, after = map(int, re.findall(r"\d+", driver.page.tabletop.card.caption.text))
        assert f"+{after - before}%" == button.label
        driver.press("back")


@pytest.mark.parametrize("device", [Finger, Keyboard])
def test_the_coach_shows_a_costly_move_beside_a_better_one(launch, device):
    session = session_at("mensch", AT_THE_GATE, 4)
    session.apply(Move(9, 13))
    driver = launch(device)
    page = show(driver, play_randomly(session))
    driver.press("coach")
    settle(driver)
    assert "One for next time" in texts(page)
    driver.press("costliest")
    assert texts(driver.page) == ["Your move", "Try this next time"]
    driver.press("back")
    assert driver.page is page


def share_of_square(driver, place, paint, tolerance=9):
    view = driver.page.tabletop.view
    square = driver.app.display.surface.subsurface(view.camera.square(view.spot_of(place), 1))
    return pygame.mask.from_threshold(square, paint, (*[tolerance] * 3, 255)).count() / square.width**2


def test_the_better_move_has_footprints_and_the_played_one_a_tint(launch):
    session = session_at("mensch", AT_THE_GATE, 4)
    session.apply(Move(9, 13))
    driver = launch()
    show(driver, play_randomly(session))
    driver.press("coach")
    settle(driver)
    driver.press("costliest")
    own, better = driver.page.tabletop.colour.main, review_of(session).costliest.best.target
    assert share_of_square(driver, better, own) > 0.15 > share_of_square(driver, 13, own)
    assert share_of_square(driver, 13, own, 125) > share_of_square(driver, 16, own, 125) + 0.3


def test_the_coach_says_when_a_game_was_all_luck(launch):
    driver = launch()
    page = show(driver, overtaken_at_the_end())
    driver.press("coach")
    settle(driver)
    assert texts(page) == ["Thank you for playing!", "This time it was up to the dice."]
    assert driver.speech.words[-1].endswith("up to the dice.")


def shared_win():
    pieces = {"0": ["z9.1", "z19.3", "z29.4", "39"], "2": ["z9.4", "z19.4", "z29.1", "z39.1"]}
    session = session_at("mensch", {"pieces": pieces, "bonus": 2}, 3)
    session.apply(session.match.legal_actions[0])
    return session


def test_a_shared_win_shows_how_the_points_add_up(launch):
    words = texts(show(launch(), shared_win()))
    assert "4 + 4 + 1 + 1 + 1 extra = 11 points" in words


def test_a_match_without_steps_has_no_race_and_no_dice(launch):
    driver, played = launch(), overtaken_at_the_end()
    page = show(driver, GameSession(played.setup, played.match.position))
    assert "Home again" in texts(page)
    assert not shown(page, LinePlot)
    driver.press("counts")
    assert texts(page).count("0") == 6
    driver.press("dice")
    assert texts(page).count("No throws") == 2


def test_each_line_ends_in_a_shape_of_its_own_even_when_level(launch):
    driver = launch()
    [plot] = shown(show(driver, play_randomly(GameSession(setup_for("vlacek", ("human",) * 4)))), LinePlot)
    level = replace(plot, lines=tuple(replace(line, values=(0, 0)) for line in plot.lines), marks=())
    surface = pygame.Surface(driver.app.screen.size)
    level.draw(surface, driver.app.screen, None)
    ends = surface.subsurface(plot.rect.right - 26, plot.rect.top, 26, plot.rect.height)
    for line in plot.lines:
        assert pygame.mask.from_threshold(ends, line.colour.main, (2, 2, 2)).count() > 150


def tabs_of(game):
    return [tab for tab in TABS if tab != "counts" or game.facts]


@pytest.fixture(scope="module", params=GAMES)
def crowded(request):
    setup = setup_for(request.param, ("human",) * 4)
    players = tuple(structs.replace(it, name=name) for it, name in zip(setup.players, NAMES, strict=True))
    # Only the end of the game is kept, since a random one can be long and the coach weighs every choice.
    steps = play_randomly(GameSession(setup)).match.steps[-60:]
    session = GameSession(replace(setup, players=players), steps[0].before)
    for step in steps:
        session.apply(step.action)
    return session


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_four_long_names_in_large_text_fit(launch, crowded, size):
    driver = launch(size=size, large_text=True)
    page = show(driver, crowded)
    for tab in tabs_of(crowded.setup.game):
        driver.press(tab)
        settle(driver)
        labels = shown(page, Label)
        for label in labels:
            lines, _size = text.fit(
                label.text, label.rect.size, page.screen.type_size(label.size), label.bold
            )
            assert " ".join(lines) == label.text
        for one, other in combinations([*labels, *page.controls, *shown(page, LinePlot | DiceHistogram)], 2):
            is_on_card = isinstance(other, Button) and not other.label and other.rect.contains(one.rect)
            assert is_on_card or not one.rect.colliderect(other.rect)
        assert all(page.screen.rect.contains(widget.rect) for widget in page.widgets)
        assert all(min(control.rect.size) >= TOUCH for control in page.controls)


def test_the_smallest_window_shows_every_tab(launch, crowded):
    driver = launch(size=(320, 320), large_text=True)
    page = show(driver, crowded)
    for tab in tabs_of(crowded.setup.game):
        driver.press(tab)
        assert (driver.page, page.tab) == (page, tab)


def test_the_best_move_is_shown_alone_and_not_faint(launch):
    session = session_at("mensch", AT_THE_GATE, 4)
    session.apply(next(it for it in session.match.legal_actions if it.target in session.setup.board.points))
    driver = launch()
    show(driver, play_randomly(session))
    driver.press("coach")
    settle(driver)
    driver.press("best")
    target = review_of(session).best.played.target
    assert texts(driver.page) == ["Your move"]
    assert share_of_square(driver, target, driver.page.tabletop.colour.main) > 0.15


def test_the_coach_begins_with_praise_shows_each_move_on_its_board_and_names_no_percentage(launch, crowded):
    driver = launch()
    page = show(driver, crowded)
    driver.press("coach")
    for seat in crowded.setup.people:
        driver.press(("person", seat))
        settle(driver)
        found = review_of(crowded, seat)
        assert texts(page)[0].endswith("Your best move" if found.best else praise_for(crowded, seat).text)
        assert len(shown(page, Image)) == bool(found.best) + bool(found.costliest)
        assert "%" not in page.speech
