"""The public API: a match without a window. docs/api.md describes it."""

import copy
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Self, cast

from game.engine import match
from game.engine.actions import Action
from game.engine.chance import fresh_seed
from game.engine.definition import Board, Game
from game.engine.events import Event
from game.engine.help import Help
from game.engine.rules import DEFAULT_SEATS, GameState
from game.games import catalogue

GAMES = tuple(catalogue.GAMES)
"""The names that `Match` accepts."""


class _Play:
    """The engine's match, and what it takes to make it again in a copy or in another process."""

    def __init__(
        self,
        game: str,
        board: Board,
        seats: tuple[int, ...],
        house_rules: dict[str, bool],
        seed: int,
        position: match.Position[GameState] | None = None,
    ) -> None:
        self._setup = game, board, seats, house_rules, seed
        self.match = match.Match(catalogue.GAMES[game].make_rules(board, seats, house_rules), seed, position)

    @property
    def game(self) -> Game:
        return catalogue.GAMES[self._setup[0]]

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        """Rules and positions never change, so copies share them. The API shows no history to copy."""
        twin = object.__new__(type(self))
        twin._setup = self._setup
        twin.match = match.Match(self.match.rules, self.match.seed, self.match.position)
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (*self._setup, self.match.position)


class Match:
    """One game, from the opening throw to the result.

    The same seed and actions always give the same match; without a seed the dice are new each time.
    A copy, shallow, deep or pickled, is independent and has the same dice to come.
    Raises ValueError for an unknown game, house rule or number of players, and BadFile for a bad board.
    """

    def __init__(
        self,
        game: str,
        *,
        players: int = 2,
        seed: int | None = None,
        house_rules: Mapping[str, bool] | None = None,
        board: str | PathLike[str] | None = None,
    ) -> None:
        from game.board_files.read_write import classic_board, read_board  # PyYAML is slow to import.

        if game not in GAMES:
            raise ValueError(f"there is no game {game!r}; there are {', '.join(GAMES)}")
        if players not in DEFAULT_SEATS:
            raise ValueError(f"a match takes 2, 3 or 4 players, not {players!r}")
        chosen = catalogue.GAMES[game]
        layout = (
            classic_board(chosen) if board is None else read_board(Path(board), catalogue.GAMES, chosen)[1]
        )
        seed = fresh_seed() if seed is None else seed
        self._play = _Play(game, layout, DEFAULT_SEATS[players], dict(house_rules or {}), seed)
        self._actions_taken = 0

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _play=copy.deepcopy(self._play))
        return twin

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats in use, numbered clockwise from 0 to 3. Two players sit at 0 and 2."""
        return self._play.match.rules.seats

    @property
    def actor(self) -> int | None:
        """The seat that must act; None once the game is over."""
        return None if self.winners else self._play.match.actor

    @property
    def legal_actions(self) -> tuple[Action, ...]:
        """What the actor may do, in no promised order. Empty only when the game is over."""
        return tuple(self._play.match.legal_actions)

    def apply(self, action: Action) -> tuple[Event, ...]:
        """Take a legal action and return what happened. Raises IllegalAction for any other."""
        events = self._play.match.apply(action)
        self._actions_taken += 1
        return events

    def win_chances(self) -> dict[int, float]:
        """Each seat's chance of winning if all go on like `normal` computer players. They add up to 1."""
        from game.computer.chances import win_chances
        from game.computer.players import run_to_end

        play = self._play
        return run_to_end(win_chances(play.game, play.match.rules, play.match.position))

    def suggest(self, level: str = "hard") -> Action:
        """The legal action that a computer player of this level would take.

        Raises ValueError for an unknown level, and IllegalAction if the game is over.
        """
        from game.computer.players import suggest

        return suggest(self._play.game, self._play.match, level, self._actions_taken)

    def good_actions(self, help: str) -> tuple[Action, ...]:
        """Those of the legal actions that a person with "some" or "much" help is offered.

        Empty only when the game is over. Raises ValueError for any other level of help.
        """
        from game.computer.owl import good_actions
        from game.computer.players import run_to_end

        if help not in ("some", "much"):
            raise ValueError(f"help must be 'some' or 'much', not {help!r}")
        return run_to_end(good_actions(self._play.game, self._play.match, cast(Help, help)))

    @property
    def turns(self) -> int:
        """How many turns are complete, by all players together."""
        return self._play.match.position.turns

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats in ascending order; empty while the game goes on."""
        return self._play.match.winners
