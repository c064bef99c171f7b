"""The turn controller by itself, with a presenter that only takes time."""

import subprocess
import sys

import pytest

from game.engine.actions import THROW, Throw
from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.play.turn_controller import BEFORE_A_THROW, TurnController
from game.play.turn_phases import Animating, AwaitingChoice, AwaitingThrow, Decided, Over, Thinking
from game.storage.settings import Settings
from tests.tables import play_randomly, setup_for

FOLLOWERS = {
    Animating: {AwaitingThrow, AwaitingChoice, Thinking, Decided, Over},
    AwaitingThrow: {Decided},
    AwaitingChoice: {Decided},
    Thinking: {Decided},
    Decided: {Animating},
}


class Stopwatch:
    """Every animation takes one second."""

    def __init__(self, session, **settings):
        self.left, self.changes, self.events = 0, [], []
        self.turns = TurnController(session, self, lambda: Settings(**settings))
        self.turns.start()

    @property
    def is_animating(self):
        return self.left > 0

    def animate(self, events):
        self.left = 1
        self.events += events

    def advance(self, seconds):
        self.left -= seconds

    def show_position(self):
        self.left = 0

    def phase_changed(self, before):
        self.changes.append((type(before), type(self.turns.phase)))

    def run(self):
        """Until a person is needed, or the game is over."""
        while not self.turns.is_waiting and self.turns.phase != Over():
            self.turns.update(1)
        return self.turns.phase


def session_at(name, until, kinds=("human", "human"), **more):
    return play_randomly(GameSession(setup_for(name, kinds, **more)), until=until)


def has_choice(match):
    return len(match.legal_actions) > 1


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_through_the_phases_in_order_and_shows_every_event(name):
    session = GameSession(setup_for(name, ("human", "easy")))
    table, wins = Stopwatch(session), []
    table.turns.on_win = lambda: wins.append(session.match.winners)
    while table.run() != Over():
        assert session.match.actor in session.setup.people
        table.turns.answer(session.match.legal_actions[-1 if len(table.changes) % 7 == 0 else 0])
    assert all(after in FOLLOWERS[before] for before, after in table.changes)
    happened = [event for step in session.match.steps for event in step.events]
    assert table.events == [*session.match.set_up_events, *happened]
    assert wins == [session.match.winners]


def test_an_answer_counts_only_while_somebody_is_asked():
    session = GameSession(setup_for("mensch", ("human", "human"), real_dice=True))
    table = Stopwatch(session)
    table.turns.answer(Throw((1,)))
    assert table.run() == AwaitingThrow(1)
    table.turns.answer(Throw((2,)))
    table.turns.answer(Throw((3,)))
    table.run()
    assert [step.action for step in session.match.steps] == [Throw((2,))]


@pytest.mark.parametrize(("speed", "pause"), [("normal", BEFORE_A_THROW), ("calm", 1.5 * BEFORE_A_THROW)])
def test_a_computer_pauses_before_it_throws(speed, pause):
    session = GameSession(setup_for("mensch", ("easy", "easy")))
    turns = Stopwatch(session, speed=speed).turns
    turns.update(1)
    turns.update(pause - 0.01)
    assert (turns.phase, session.match.steps) == (Decided(THROW), [])
    turns.update(0.02)
    assert len(session.match.steps) == 1


@pytest.mark.parametrize("auto_move", [True, False])
def test_an_only_move_plays_itself_if_that_is_wanted(auto_move):
    session = session_at("mensch", lambda it: [action.kind for action in it.legal_actions] == ["move"])
    steps = len(session.match.steps)
    Stopwatch(session, auto_move=auto_move).run()
    assert (len(session.match.steps) > steps) == auto_move


def test_real_dice_are_entered_one_by_one_and_can_be_corrected():
    session = session_at("popeye", lambda it: it.dice == 2, real_dice=True)
    table = Stopwatch(session)
    table.run()
    table.turns.enter_face(4)
    assert table.turns.phase == AwaitingThrow(2, (4,))
    table.turns.undo()
    table.turns.enter_face(5)
    table.turns.enter_face(1)
    table.run()
    assert session.match.steps[-1].action == Throw((5, 1))


def test_a_hint_arrives_in_the_phase_and_is_legal():
    session = session_at("mensch", has_choice)
    table = Stopwatch(session)
    assert table.run() == AwaitingChoice(None)
    table.turns.ask_for_hint()
    assert table.run().hint.action in session.match.legal_actions


def test_a_secret_choice_gets_no_hint():
    table = Stopwatch(session_at("vlacek", lambda it: it.rules.is_secret(it.state), ("human",) * 4))
    table.run()
    table.turns.ask_for_hint()
    assert table.run() == AwaitingChoice(None)


def test_undo_in_the_middle_of_an_animation_asks_the_same_question_again():
    session = session_at("mensch", has_choice)
    table, position = Stopwatch(session), session.match.position
    table.run()
    table.turns.answer(session.match.legal_actions[0])
    table.turns.update(0)
    assert table.turns.phase == Animating()
    table.turns.undo()
    assert (table.turns.phase, session.match.position) == (AwaitingChoice(), position)


def test_it_loads_without_pygame():
    code = "import sys, game.play.turn_controller; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
