"""Plays a board between frames, to tell how long a game takes and whether the seats have even chances."""

import math
from collections.abc import Generator, Mapping
from dataclasses import dataclass
from statistics import median
from typing import Literal

from game.computer.evaluation import share
from game.computer.players import think_in_match
from game.computer.slices import run_slice
from game.engine import chance
from game.engine.actions import THROW, Action
from game.engine.definition import Board, Game
from game.engine.match import Match
from game.engine.rules import DEFAULT_SEATS
from game.i18n import _

# How long people take is an assumption, unlike the time that the table takes to show an action.
THROW_SECONDS = 2.0
"""To notice one's turn and reach for the die."""
CHOICE_SECONDS = 2.0
"""For a choice between two. Each doubling of the options adds as much again."""

GAMES_FOR_A_LENGTH = 40
LONGEST_HOURS = 3
"""A game is broken off when people would have sat at it for this long. Some would never end."""
_GAMES_TO_GIVE_UP = 5
SMALL_EDGE, LARGE_EDGE = 0.02, 0.06
"""In shares of the wins. A seat within the first is even, one beyond the second is not; between, either."""
RISK = 0.05
"""The most that a verdict's chance of being wrong can be, however often the meter is looked at."""

Verdict = Literal["unsure", "fair", "favoured", "hindered"]


@dataclass(frozen=True)
class Reading:
    minutes: int | None = None
    """The median length for people at normal speed. None until a game has ended, and if it `is_too_long`."""
    verdict: Verdict = "unsure"
    seat: int | None = None
    """The seat that is favoured or hindered."""
    is_too_long: bool = False
    """Whether most games had to be broken off."""

    def verdict_in_words(self, names: Mapping[int, str]) -> str:
        """`names` says what each seat is called."""
        if self.seat is None:
            return _("Fair for everybody") if self.verdict == "fair" else _("Not sure yet")
        words = _("{name} has it easier") if self.verdict == "favoured" else _("{name} has it harder")
        return words.format(name=names[self.seat])


class SeatTest:
    """Wald's sequential test, for each seat and both ways. It allows a look after every game."""

    def __init__(self, seats: tuple[int, ...]) -> None:
        self.verdict: Verdict = "unsure"
        self.seat: int | None = None
        self._even = 1 / len(seats)
        self._evidence = {(seat, side): 0.0 for seat in seats for side in (1, -1)}
        """For each open suspicion, the logarithm of the odds for a large edge against a small one."""
        # Any one suspicion could raise a false alarm, so they share the risk. To pass, all must be dropped.
        self._proven, self._dropped = math.log(len(self._evidence) / RISK), math.log(RISK)

    def add(self, winners: tuple[int, ...]) -> None:
        if self.verdict != "unsure":
            return
        for seat, side in list(self._evidence):
            won, small, large = (
                share(winners, seat),
                self._even + side * SMALL_EDGE,
                self._even + side * LARGE_EDGE,
            )
            self._evidence[seat, side] += won * math.log(large / small) + (1 - won) * math.log(
                (1 - large) / (1 - small)
            )
            if self._evidence[seat, side] <= self._dropped:
                del self._evidence[seat, side]
        if not self._evidence:
            self.verdict = "fair"
        elif max(self._evidence.values()) >= self._proven:
            self.seat, side = max(self._evidence, key=self._evidence.__getitem__)
            self.verdict = "favoured" if side > 0 else "hindered"


class Meter:
    """Call `advance` once a frame until `is_done`, and show `reading`. The board must be valid."""

    def __init__(
        self,
        game: Game,
        board: Board,
        players: int,
        *,
        house_rules: Mapping[str, bool] | None = None,
        games: int = GAMES_FOR_A_LENGTH,
        judges_seats: bool = True,
    ) -> None:
        """It plays at least `games` games, and if it `judges_seats`, on until it has a verdict.

        It gives up early on a board whose games are too long.
        """
        self.reading = Reading(verdict="fair" if game.seats_are_alike else "unsure")
        self.is_done = False
        self.played = 0
        self._game = game
        self._rules = game.make_rules(board, DEFAULT_SEATS[players], house_rules or {})
        self.work = self._measure(games, judges_seats and not game.seats_are_alike)
        """Yields after each small step, and returns the last reading."""

    def advance(self) -> bool:
        """Work for one frame's share of time. True if the reading has changed."""
        before = self.reading
        if not self.is_done:
            run_slice(self.work)
        return self.reading != before

    def _measure(self, games: int, judges_seats: bool) -> Generator[None, None, Reading]:
        lengths, test = list[float](), SeatTest(self._rules.seats)
        while self.played < games or (judges_seats and test.verdict == "unsure"):
            seconds, winners = yield from self._play(self.played)
            self.played += 1
            lengths.append(seconds)
            if judges_seats and winners:
                test.add(winners)
            verdict, seconds = test.verdict if judges_seats else self.reading.verdict, median(lengths)
            if seconds < math.inf:
                self.reading = Reading(max(1, round(seconds / 60)), verdict, test.seat)
            elif self.played >= min(games, _GAMES_TO_GIVE_UP):
                self.reading = Reading(None, verdict, test.seat, is_too_long=True)
                break
        self.is_done = True
        return self.reading

    def _play(self, number: int) -> Generator[None, None, tuple[float, tuple[int, ...]]]:
        """One game between `normal` players: the seconds that people would take for it, and its winners.

        One that is broken off takes for ever.
        """
        match, seconds = Match(self._rules, chance.draw(0, "games", number, chance.SEED_LIMIT)), 0.0
        actions = 0
        action: Action
        while not match.winners:
            if seconds > 3600 * LONGEST_HOURS:
                return math.inf, ()
            yield
            if match.dice:
                action, seconds = THROW, seconds + THROW_SECONDS
            elif len(choices := match.legal_actions) == 1:
                action = choices[0]  # The table makes an only move by itself.
            else:
                seconds += CHOICE_SECONDS * math.log2(len(choices))
                action = yield from think_in_match(self._game, match, "normal", actions)
            match.apply(action)
            match.steps.clear()  # Freeing a long game's steps all at once would stall a frame.
            actions, seconds = actions + 1, seconds + self._game.action_seconds
        return seconds, match.winners
