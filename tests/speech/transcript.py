"""Prints all that the voice says in one game: python -m tests.speech.transcript GAME [PLAYERS] [LANGUAGE]"""

import os
import random
import sys
import tempfile
from dataclasses import replace

from game.computer.players import run_to_end, think
from game.play.session import GameSession
from game.scenes.game.host import start_game
from tests.driver import Mouse
from tests.tables import setup_for
from tests.tour import SHORT_NAMES


def named_session(name, kinds, seed=1):
    setup = setup_for(name, kinds, seed)
    players = tuple(replace_name(it, SHORT_NAMES[index]) for index, it in enumerate(setup.players))
    return GameSession(replace(setup, players=players))


def replace_name(player, name):
    return type(player)(player.seat, player.kind, player.colour, name if player.kind == "human" else "")


def play_at_a_familys_pace(driver, session, turns=10**6):
    """People take one to three seconds for each answer. The picture is not drawn, which saves time."""
    driver.app.pages.go(table := start_game(driver.app, session))
    table.draw = lambda surface: None
    table.tabletop.layout  # noqa: B018 - the view learns its size from it
    chance, setup, match = random.Random(1), session.setup, session.match
    while match.position.turns < turns:
        driver.until_asked()
        if match.winners:
            driver.wait(3)
            break
        driver.wait(chance.uniform(1, 3))
        if driver.page is not table:
            driver.press("ok")
        elif match.dice:
            driver.press("throw")
        else:
            table.turns.answer(
                run_to_end(think(setup.game, setup.rules, match.state, "normal", chance.randrange(99)))
            )
    return table


def main(name, players="human,human,easy", language="en"):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KITCHEN_TABLE_HOME=home)
        driver = Mouse(language=language, explain=False)
        play_at_a_familys_pace(driver, named_session(name, tuple(players.split(","))))
        driver.app.shut_down()
    for said in driver.speech.said:
        print(f"{int(said.time) // 60:2}:{int(said.time) % 60:02} {said.words}")


if __name__ == "__main__":
    main(*sys.argv[1:])
