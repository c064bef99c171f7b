"""Screens on which a person is asked something, and a key to judge a stranger's reading of them by."""

import random

import pygame

from game.computer.players import run_to_end, think
from game.play.appearance import view_of
from game.play.session import GameSession
from tests.driver import Mouse
from tests.tables import setup_for, sit_down

PLAYERS = (4, 4, 4, 3, 4)
"""On each of a game's screens."""


def moments(name, seed):
    """Sessions that wait for a person in the middle of a game, throws and choices by turns."""
    chance, seen = random.Random(seed), set()
    for number, players in enumerate(PLAYERS):
        played = GameSession(setup_for(name, ("human",) * players, chance.randrange(10**6)))
        questions = list(play_through(played, chance))
        middle = questions[len(questions) // 4 : len(questions) * 3 // 4]
        chance.shuffle(middle)
        wanted = ("choice", "throw")[number % 2]
        kind, length = min(middle, key=lambda it: (it[0] in seen, it[0][0] != wanted))
        seen.add(kind)
        session = GameSession(played.setup)
        for step in played.match.steps[:length]:
            session.apply(step.action)
        yield session


def play_through(session, chance):
    """Yields the kind of each question that a person would be asked, and the number of steps before it."""
    setup, match = session.setup, session.match
    view = view_of(setup, match.state)
    while not match.winners:
        legal = match.legal_actions
        is_retry = match.steps and any(event.leads_to_retry for event in match.steps[-1].events)
        if match.position.turns > 1 and (match.dice or len(legal) > 1) and not is_retry:
            yield kind_of_question(view, match), len(match.steps)
        if len(legal) > 1:
            legal = [run_to_end(think(setup.game, setup.rules, match.state, "easy", chance.randrange(10**6)))]
        session.apply(legal[0])


def kind_of_question(view, match):
    view.show(match.state)
    if match.dice:
        need = view.need(match.state)
        return "throw", match.dice, need and need.prize
    return "choice", view.offer(match.state, match.legal_actions).prompt.text


def key_for(table):
    """The true answers. Who moved last is found from the events, not from what the table has drawn."""
    match, card, view = table.session.match, table.tabletop.card, table.view
    colour = {player.seat: player.colour for player in table.tabletop.setup.players}
    ranks = {seat: match.rules.rank(match.state, seat) for seat in colour}
    moved = [it.seat for it in match.steps if any(list(view.trails(event)) for event in it.events)]
    is_throw = bool(match.dice)
    return [
        f"whose turn: {colour[match.actor]}",
        f"the thing to touch: {'the die on the card' if is_throw else 'a piece, a target or a button'}",
        f"what a touch does: {'throws' if is_throw else 'moves or chooses'} ({card.caption.text})",
        f"which number is needed: {card.need.faces if card.need else 'none'}; thrown: {card.dice or 'none'}",
        f"who is ahead: {', '.join(colour[seat] for seat in ranks if ranks[seat] == max(ranks.values()))}",
        f"who moved last: {colour[moved[-1]] if moved else 'nobody'}",
        f"standing: { {name: view.standing(match.state, seat).text for seat, name in colour.items()} }",
    ]


def write_questions(name, folder, size, seed):
    """Writes `screens/NAME-N.png` and, apart from them, `key-NAME.txt`."""
    (folder / "screens").mkdir(parents=True, exist_ok=True)
    driver, key = Mouse(size, explain=False, language="en"), []
    for number, session in enumerate(moments(name, seed), 1):
        table = sit_down(driver, session)
        driver.until(lambda: not driver.page.needs_frames)
        pygame.image.save(driver.app.display.surface, folder / "screens" / f"{name}-{number}.png")
        key += [f"## {name}-{number}", *key_for(table)]
    (folder / f"key-{name}.txt").write_text("\n".join(key) + "\n", encoding="utf-8")
    driver.app.shut_down()
