"""Computers play many games against each other, in several processes."""

import multiprocessing
import signal
import sys
import traceback
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from multiprocessing.connection import Connection, wait
from typing import NamedTuple, cast

from game.computer.players import run_to_end, think_in_match
from game.engine import chance
from game.engine.actions import THROW, Action
from game.engine.definition import Board
from game.engine.events import StarterFound
from game.engine.match import Match
from game.engine.rules import DEFAULT_SEATS, GameState, Rules
from game.games.catalogue import GAMES

TURN_CAP = 20_000
"""A game stops after this many turns. Four players need far fewer on the largest allowed board."""
_MOST_JOBS = 60 if sys.platform == "win32" else 256  # Windows cannot wait for many more pipes at once.
_POLL_SECONDS = 0.1


class WorkerLost(Exception):
    """A process ended before it had played its games."""


class Outcome(NamedTuple):
    seating: tuple[int, ...]
    """The seat of each player."""
    starter: int
    winners: tuple[int, ...]
    """Seats; none if the game reached the cap."""
    turns: int


@dataclass(frozen=True)
class Simulation:
    """Which games to play. Each depends on these values and its own number, and on nothing else."""

    game: str
    board: Board
    house_rules: dict[str, bool]
    levels: tuple[str, ...]
    seed: int
    games: int
    turn_cap: int = TURN_CAP

    @property
    def seats(self) -> tuple[int, ...]:
        return DEFAULT_SEATS[len(self.levels)]

    @cached_property
    def rules(self) -> Rules[GameState]:
        return GAMES[self.game].make_rules(self.board, self.seats, self.house_rules)

    @cached_property
    def seatings(self) -> list[tuple[int, ...]]:
        """Everybody moves on a seat after each game, and gets other neighbours after each full round."""
        count = len(self.seats)
        return [
            tuple(self.seats[(place + shift) % count] for place in (0, *others))
            for others in permutations(range(1, count))
            for shift in range(count)
        ]

    def play(self, number: int) -> Outcome:
        seating = self.seatings[number % len(self.seatings)]
        levels = dict(zip(seating, self.levels, strict=True))
        match = Match(self.rules, chance.draw(self.seed, "games", number, chance.SEED_LIMIT))
        while not match.winners and match.position.turns < self.turn_cap:
            match.apply(THROW if match.dice else self._choose(match, levels[match.actor]))
        events = (event for step in match.steps for event in step.events)
        starter = next(event.seat for event in events if isinstance(event, StarterFound))
        return Outcome(seating, starter, match.winners, match.position.turns)

    def _choose(self, match: Match[GameState], level: str) -> Action:
        if len(choices := match.legal_actions) == 1:
            return choices[0]
        moment = match.position.dice_thrown + len(match.steps)
        return run_to_end(think_in_match(GAMES[self.game], match, level, moment))


def outcomes(simulation: Simulation, jobs: int) -> Generator[Outcome | None, None, None]:
    """The games as they end, and None now and then while none does. Closing this ends the processes."""
    context, jobs = multiprocessing.get_context("spawn"), min(jobs, simulation.games, _MOST_JOBS)
    workers: dict[Connection, multiprocessing.process.BaseProcess] = {}
    try:
        for first in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            worker = context.Process(
                target=_work, args=(simulation, range(first, simulation.games, jobs), sender)
            )
            with sender, _ignoring_ctrl_c():
                worker.start()
                workers[receiver] = worker
        while workers:
            yield None
            for pipe in cast(list[Connection], wait(list(workers), _POLL_SECONDS)):
                try:
                    message = pipe.recv()
                except EOFError:
                    ended = workers.pop(pipe)
                    ended.join()
                    if ended.exitcode:
                        raise WorkerLost(f"a process ended early, with status {ended.exitcode}") from None
                    continue
                if isinstance(message, Exception):
                    raise message
                yield message
    finally:
        for running in workers.values():
            running.kill()
        for running in workers.values():
            running.join()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A process that starts in this block ignores Ctrl-C too, even while it is still importing."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(simulation: Simulation, numbers: range, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows it is not inherited.
    with suppress(BrokenPipeError):  # The parent process has ended.
        try:
            for number in numbers:
                sender.send(simulation.play(number))
        except Exception as error:
            error.add_note(traceback.format_exc())  # A traceback is not pickled with its exception.
            sender.send(error)
