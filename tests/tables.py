"""Short ways to a set-up, a game in progress, or the installed command."""

import os
import random
import sqlite3
import subprocess
import sysconfig
from contextlib import closing
from pathlib import Path

from game.board_files.read_write import classic_board
from game.engine.actions import Throw
from game.engine.match import Position
from game.games.catalogue import GAMES
from game.play.players import default_players
from game.play.session import GameSession, Setup
from game.play.turn_phases import Decided
from game.scenes.game.host import start_game
from tests.notation import notation_for

COMMAND = Path(sysconfig.get_path("scripts")) / "kitchen-table"


def setup_for(name, kinds=("human", "human"), seed=1, rules=None, **more):
    game = GAMES[name]
    return Setup(
        game, classic_board(game), default_players(kinds), game.house_rule_values(rules or {}), seed, **more
    )


def play_randomly(session, actions=10**6, until=lambda match: False):
    chance, match = random.Random(session.setup.seed), session.match
    for _ in range(actions):
        if match.winners or until(match):
            break
        session.apply(chance.choice(match.legal_actions))
    return session


def session_at(name, position, *faces, kinds=("human", "human"), turn=0, **query):
    """A game at a position in the notation, after throwing `faces` if any are given."""
    state = notation_for({"game": name, "position": position, "turn": turn, **query}).state
    session = GameSession(setup_for(name, kinds), Position(state))
    if faces:
        session.apply(Throw(faces))
    return session


def sit_down(driver, session):
    driver.app.pages.go(start_game(driver.app, session))
    driver.until_asked()
    return driver.page


def run(*arguments, **environment):
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=env, timeout=300, check=False)


def finish_quickly(driver):
    """Play the table's game unseen up to its last action, and take that one at the table."""
    table = driver.page
    match = play_randomly(table.session).match
    [last] = match.rewind(len(match.steps) - 1)
    table.show_position()
    table.turns.phase = Decided(last.action)
    driver.until(lambda: driver.page is not table and driver.offered())


def saved_games_of(driver):
    """The unfinished first, and then the latest first."""
    games = driver.app.home.saved_games
    return [games.read(path) for path in games.paths()]


def stored_results(home):
    """The identities in the database's file."""
    if not (home / "family.sqlite").exists():
        return []
    with closing(sqlite3.connect(home / "family.sqlite")) as file:
        return [identity for (identity,) in file.execute("SELECT identity FROM results ORDER BY number")]
