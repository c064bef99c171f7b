"""Prints all that the voice says in one game: python -m tests.speech.transcript GAME [PLAYERS] [LANGUAGE]"""

import math
import os
import random
import sys
import tempfile
from collections import Counter
from dataclasses import replace

from game.computer.players import run_to_end, think
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.speech.pronunciation import seconds_to_say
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
    driver.pressed_at = []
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
            driver.pressed_at.append(driver.now)
        else:
            table.turns.answer(
                run_to_end(think(setup.game, setup.rules, match.state, "normal", chance.randrange(99)))
            )
    return table


def endings(driver):
    """How the sentences of such a game ended, for a voice that takes a fifth longer than the game expects."""
    speech, counts, free_at = driver.speech, Counter(), 0
    for index, said in enumerate(speech.said):
        cuts = [it.time for it in speech.said[index + 1 :] if it.interrupts]
        cut = min([*cuts, *(it for it in speech.stops if it > said.time), math.inf])
        begins = said.time if said.interrupts else max(said.time, free_at)
        ends = begins + 1.2 * seconds_to_say(said.words, slowly=said.manner.is_slow)
        is_pressed = any(0 <= it - cut < 0.3 for it in driver.pressed_at)
        counts["finished" if ends <= cut else "cut by a press" if is_pressed else "cut by the game"] += 1
        free_at = min(ends, cut)
    return counts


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
