"""Screens on which a person is asked something, and a key to judge a stranger's reading of them by."""

import random
from collections import defaultdict
from itertools import chain, zip_longest

import pygame

from game.computer.players import run_to_end, think
from game.engine.actions import PASS
from game.engine.events import TurnEnded
from game.play.appearance import view_of
from game.play.session import GameSession
from tests.driver import Mouse
from tests.tables import setup_for, sit_down

SCREENS = 10
MATCHES = 6


def moments(name, seed):
    """Sessions that wait for a person, with the kinds of question taken in turn."""
    chance, by_kind = random.Random(seed), defaultdict(list)
    for number in range(MATCHES):
        session = GameSession(setup_for(name, ("human",) * (2 + number % 3), chance.randrange(10**6)))
        setup, match = session.setup, session.match
        view = view_of(setup, match.state)
        while not match.winners:
            legal = match.legal_actions
            if match.position.turns > 1 and (match.dice or (len(legal) > 1 and list(legal) != [PASS])):
                by_kind[kind_of_question(view, match)].append((session, len(match.steps)))
            choice = (
                legal[0]
                if len(legal) == 1
                else run_to_end(think(setup.game, setup.rules, match.state, "easy", chance.randrange(10**6)))
            )
            session.apply(choice)
    drawn = [chance.sample(found, min(SCREENS, len(found))) for found in by_kind.values()]
    chance.shuffle(drawn)
    for played, length in [it for it in chain(*zip_longest(*drawn)) if it][:SCREENS]:
        session = GameSession(played.setup)
        for step in played.match.steps[:length]:
            session.apply(step.action)
        yield session


def kind_of_question(view, match):
    view.show(match.state)
    if match.dice:
        need = view.need(match.state)
        return "throw", match.dice, need and need.prize
    return "choice", view.offer(match.state, match.legal_actions).prompt.picture


def key_for(table):
    match, card, view = table.session.match, table.tabletop.card, table.view
    colour = {player.seat: player.colour for player in table.tabletop.setup.players}
    events = [event for step in match.steps for event in step.events]
    ends = [index for index, event in enumerate(events) if isinstance(event, TurnEnded)]
    standings = {colour[seat]: view.standing(match.state, seat) for seat in colour}
    return [
        f"seats: {colour}",
        f"turn: {colour[match.actor]}",
        f"asked: {card.caption.text} {list(match.legal_actions)[:12]}",
        f"needed: {card.need}; dice in hand: {card.dice}",
        f"last turn: {events[ends[-2] + 1 : ends[-1]]}",
        f"this turn: {events[ends[-1] + 1 :]}",
        f"standing: { {name: it.text for name, it in standings.items()} }",
    ]


def write_questions(name, folder, size, seed):
    """Writes `screens/NAME-N.png` and, apart from them, `key-NAME.txt`."""
    (folder / "screens").mkdir(parents=True, exist_ok=True)
    driver, key = Mouse(size, explain=False, language="en"), []
    for number, session in enumerate(moments(name, seed), 1):
        table = sit_down(driver, session)
        driver.wait(1)
        pygame.image.save(driver.app.display.surface, folder / "screens" / f"{name}-{number}.png")
        key += [f"## {name}-{number}", *key_for(table)]
    (folder / f"key-{name}.txt").write_text("\n".join(key) + "\n", encoding="utf-8")
    driver.app.shut_down()
