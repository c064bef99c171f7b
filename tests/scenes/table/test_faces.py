"""Everybody has a face of their own, and those of the computer players react."""

from itertools import combinations
from typing import get_args

import pygame
import pytest

from game.games.catalogue import GAMES
from game.play.appearance import face_of
from game.play.characters import CHARACTERS, Mood
from game.play.players import FACES, Player
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.scenes.shared.podium.entrants import entrants_of
from game.scenes.shared.seating.face_buttons import FACE_NAMES
from game.storage import save_file
from game.ui.drawing import art, theme
from tests.paths import SAMPLES
from tests.tables import play_randomly, setup_for, sit_down

COMPUTERS = [Player(seat, kind, "Red") for kind in CHARACTERS for seat in range(4)]


def differing_pixels(*names):
    one, other = (pygame.Surface((30, 30)) for _ in names)
    for surface, name in zip((one, other), names, strict=True):
        surface.fill(theme.PAPER)
        surface.blit(art.picture(name, 30))
    return 30 * 30 - pygame.mask.from_threshold(one, 0, (40, 40, 40, 255), other).count()


def test_any_two_faces_differ_in_a_seventh_of_their_pixels_at_the_size_of_a_card(window):
    faces = [*(f"faces/{it}" for it in FACES), *map(face_of, COMPUTERS)]
    assert [pair for pair in combinations(faces, 2) if differing_pixels(*pair) < 900 / 7] == []
    assert list(FACE_NAMES) == list(FACES)


def test_every_mood_shows_on_every_computer(window):
    for computer in COMPUTERS:
        faces = [face_of(computer, mood) for mood in get_args(Mood)]
        assert min(differing_pixels(*pair) for pair in combinations(faces, 2)) > 15


def test_the_players_of_released_saves_get_faces_that_differ(window):
    for path in SAMPLES.glob("saves-1*/*.jsonl"):
        players = save_file.decode(path.read_bytes()).setup.players
        assert len({art.source(face_of(it)) for it in players}) == len(players)


def test_a_computer_is_startled_when_it_is_pushed_and_the_table_comes_to_rest(launch):
    def computer_was_pushed(match):
        events = match.steps[-1].events if match.steps else ()
        return any(
            it.kind == "pushed" and (it.seat, it.chain[0].seat, match.actor) == (0, 2, 0) for it in events
        )

    for seed in range(1, 60):
        session = GameSession(setup_for("mensch", ("human", "easy"), seed=seed))
        if computer_was_pushed(play_randomly(session, until=computer_was_pushed).match):
            break
    driver = launch()
    table = sit_down(driver, session)
    driver.wait(3)
    assert table.tabletop.mood_of(2) == "oops"
    assert not table.needs_frames
    assert not table.dirty


@pytest.mark.parametrize("name", GAMES)
def test_computers_think_are_glad_and_lose_gracefully(launch, name):
    driver = launch(speed="quick")
    session = GameSession(setup_for(name, ("easy",) * 4))
    driver.app.pages.go(table := start_game(driver.app, session))
    seen = set()

    def has_shown_all():
        seen.update(map(table.tabletop.mood_of, range(4)))
        return seen >= {"calm", "thinking", "glad"}

    driver.until(has_shown_all)
    winners = play_randomly(session).match.winners
    for entrant in entrants_of(session, table.view):
        assert entrant.picture.endswith("glad" if entrant.seat in winners else "fond")
