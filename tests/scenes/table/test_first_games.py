"""Over many first games: when each rule is explained, compared with when a person first meets it."""

import random
from dataclasses import dataclass, field

import pytest

from game.games.catalogue import GAMES
from game.games.mensch import state as mensch
from game.games.mensch.view import rule_cards as mensch_cards
from game.games.popeye.view import rule_cards as popeye_cards
from game.games.vlacek import state as vlacek
from game.games.vlacek.view import rule_cards as vlacek_cards
from game.play.session import GameSession
from game.scenes.game.host import start_game
from tests.tables import setup_for

TABLES = [("human", "easy"), ("human", "human"), ("easy", "human", "easy"), ("human",) * 4]
GAMES_OF_EACH = 40
TURNS = 60


def in_vlacek(rules, state, choices, events):
    if choices:
        yield "choice", vlacek_cards.DUEL if state.duel else vlacek_cards.EFFECTS["bike"]
    for event in events:
        if isinstance(event, vlacek.Stopped) and event.seat == rules.actor(state):
            yield "event", vlacek_cards.EFFECTS[event.effect]
        elif isinstance(event, vlacek.Missed | vlacek.Departed):
            yield "event", vlacek_cards.SIX
        elif isinstance(event, vlacek.Drove) and event.path[-1:] == (0,):
            yield "event", vlacek_cards.HOME


def in_mensch(rules, state, choices, events):
    for choice in choices:
        if isinstance(choice, mensch.Jump):
            yield "choice", mensch_cards.SPRINGBOARD
        elif isinstance(choice, mensch.Move) and choice.target in rules.board.points:
            yield "choice", mensch_cards.CLIMB if choice.origin in rules.board.points else mensch_cards.GATE
    for event in events:
        if isinstance(event, mensch.Pushed):
            yield "event", mensch_cards.PUSH
        elif isinstance(event, mensch.Missed):
            yield "event", mensch_cards.SIX


def in_popeye(rules, state, choices, events):
    cards = {"stroke": popeye_cards.STROKE, "place": popeye_cards.OLIVIA, "ride": popeye_cards.CADDY}
    if choices:
        yield "choice", cards[state.phase]


RULES_MET = {"vlacek": in_vlacek, "mensch": in_mensch, "popeye": in_popeye}
"""From what was offered and what happened, so it owes nothing to the views' own lists."""


@dataclass
class FirstGame:
    explained: dict = field(default_factory=dict)
    """By turn, the picture of the rule card that was explained in it."""
    met: dict = field(default_factory=dict)
    """By kind and picture, the turn of the first meeting, and whether the rule was known by then."""


def play_a_first_game(driver, name, seed):
    """Nothing is drawn, which is what lets so many games be played."""
    driver.resize((480, 800) if seed % 5 == 0 else (800, 480))
    driver.app.preferences.change(explained=(), round_table=seed % 5 < 2)
    house_rules = {"caddy_driver": seed % 3 == 0} if name == "popeye" else {}
    session = GameSession(setup_for(name, TABLES[seed % len(TABLES)], seed, house_rules))
    driver.app.pages.go(table := start_game(driver.app, session))
    match, chance, game, seen = session.match, random.Random(seed), FirstGame(), 0
    while not match.winners and match.position.turns < TURNS:
        if table.turns.question:
            note_explanation(table, game)
            table.turns.answer(chance.choice(match.legal_actions))
        assert not table.callouts.current
        table.update(10)
        for step in match.steps[seen:]:
            note_meetings(session, step, game)
        seen = len(match.steps)
    return game


def note_explanation(table, game):
    if callout := table.callouts.current:
        position, picture = table.session.match.position, callout.caption.picture
        turn = "opening" if position.opening else position.turns
        assert turn not in game.explained and picture not in game.explained.values()
        game.explained[turn] = picture
        in_sight = [table.tabletop.open_card().facing.rect, *table.view.covered, *table.view.occupied()]
        assert table.callouts.place.collidelist([*in_sight, *(it.rect for it in table.controls)]) < 0


def note_meetings(session, step, game):
    rules = session.setup.rules
    if step.seat in session.setup.people and not step.before.opening:
        state = step.before.state
        choices = () if rules.dice(state) or len(rules.choices(state)) < 2 else rules.choices(state)
        for kind, card in RULES_MET[session.setup.game.name](rules, state, choices, step.events):
            was_known = card.picture in game.explained.values()
            game.met.setdefault((kind, card.picture), (step.before.turns, was_known))


@pytest.mark.parametrize("name", GAMES)
def test_a_rule_is_explained_before_it_is_met_unless_another_took_the_turn(launch, name):
    driver = launch(explain=True, speed="instant")
    driver.stop_drawing()
    games = [play_a_first_game(driver, name, seed) for seed in range(GAMES_OF_EACH)]
    meetings = [(game, *key, *it) for game in games for key, it in game.met.items()]
    late = [(game, kind, turn) for game, kind, _picture, turn, was_known in meetings if not was_known]
    print(name, len(meetings), "meetings,", len(late), "late:", sorted(kind for _game, kind, _turn in late))
    assert all(turn in game.explained for game, _kind, turn in late)
    assert len(late) <= 0.1 * len(meetings)
    # Only in Popeye does a single turn often hold several new choices.
    assert name == "popeye" or not any(kind == "choice" for _game, kind, _turn in late)
