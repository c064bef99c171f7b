"""A cup: the same players in several games."""

import secrets
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.engine.definition import Board, Game
from game.engine.rules import SEATS
from game.games.catalogue import GAMES
from game.play.players import Player
from game.play.session import Setup

_JOINT = "-"


class GamePlan(Struct, frozen=True, forbid_unknown_fields=True):
    """How one of a cup's games is played, whatever happens to the settings and the board's file."""

    board: dict[str, Any]
    """As in a saved game."""
    house_rules: dict[str, bool]
    take_back: bool
    real_dice: bool
    board_file: str = ""
    """As the settings name it, so that the next cup can offer it again."""

    def board_for(self, game: Game) -> Board:
        return msgspec.json.decode(msgspec.json.encode(self.board), type=game.board_type)


def plan_of(setup: Setup, board_file: str = "") -> GamePlan:
    board = msgspec.json.decode(msgspec.json.encode(setup.board))
    return GamePlan(board, setup.house_rules, setup.take_back, setup.real_dice, board_file)


class Cup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How it stands follows from the results of its games."""

    identity: Annotated[str, Meta(min_length=1)]
    players: Annotated[tuple[Player, ...], Meta(min_length=2)]
    games: Annotated[tuple[str, ...], Meta(min_length=1)]
    short_boards: bool = True
    """For a game without a plan, which is played by the settings."""
    ended: bool = False
    """Its trophy was handed over, or it was given up."""
    plans: dict[str, GamePlan] = {}
    """By game. A cup that was rebuilt from its saved games has only some."""
    ties_use_up_places: bool = False
    """Whoever follows two winners gets the stars of third place. A cup from `cups.json` began that way."""

    def __post_init__(self) -> None:
        seats = {it.seat for it in self.players} & set(SEATS)
        if len(seats) < len(self.players) or not GAMES.keys() >= set(self.games):
            raise ValueError("a cup needs a seat for each player, and games that exist")
        if len(set(self.games)) < len(self.games) or not self.plans.keys() <= set(self.games):
            raise ValueError("a cup has each game once, and plans only for those")
        for name, plan in self.plans.items():
            plan.board_for(GAMES[name])
            GAMES[name].house_rule_values(plan.house_rules)

    def new_game_identity(self) -> str:
        return f"{self.identity}{_JOINT}{secrets.token_hex(4)}"


def cup_identity_in(game_identity: str) -> str:
    """The cup to which a game belongs. It is empty for a game by itself."""
    return game_identity.rpartition(_JOINT)[0]
