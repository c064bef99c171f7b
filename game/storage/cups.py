"""The cups, in the database."""

import msgspec
from msgspec.structs import replace

from game.engine.help import Help
from game.family.cups import Cup, GamePlan, cup_identity_in, plan_of
from game.games.catalogue import GAMES
from game.play.session import Setup
from game.storage.database import Connection, Database
from game.storage.settings import Settings


class CupStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def on_file(self) -> list[Cup]:
        """The oldest first, with those that have ended."""
        return self._where("1")

    @property
    def running(self) -> Cup | None:
        """The latest. There are several if two computers, or two copies of the program, each began one."""
        return next(reversed(self._where("NOT ended")), None)

    def cup_of(self, game_identity: str) -> Cup | None:
        """The running cup to which a game belongs."""
        return self.with_identity(cup_identity_in(game_identity))

    def with_identity(self, identity: str) -> Cup | None:
        """None once it has ended."""
        return next(iter(self._where("NOT ended AND identity = ?", identity)), None)

    def add(self, cup: Cup) -> None:
        self._database.change(lambda connection: add_cup(connection, cup))

    def end(self, cup: Cup) -> None:
        self.add(replace(cup, ended=True))

    def change_help(self, cup: Cup, seat: int, level: Help) -> None:
        players = tuple(replace(it, help=level) if it.seat == seat else it for it in cup.players)
        changed = _as_json(replace(cup, players=players))
        self._database.execute("UPDATE cups SET cup = ? WHERE identity = ?", changed, cup.identity)

    def _where(self, condition: str, *values: object) -> list[Cup]:
        rows = self._database.read(f"SELECT cup, ended FROM cups WHERE {condition} ORDER BY number", *values)
        return [replace(msgspec.json.decode(cup, type=Cup), ended=bool(ended)) for cup, ended in rows]


def plan_for(cup: Cup, name: str, settings: Settings) -> GamePlan:
    """The cup's plan for one of its games or, if it has none, one from the settings."""
    from game.board_files.read_write import (
        classic_board,
        short_board,
    )  # The menu comes up sooner without PyYAML.

    if name in cup.plans:
        return cup.plans[name]
    game, chosen = GAMES[name], settings.house_rules.get(name, {})
    board = short_board(game) if cup.short_boards else classic_board(game)
    rules = {it.name: chosen.get(it.name, it.default) for it in game.house_rules}
    return plan_of(
        Setup(game, board, cup.players, rules, take_back=settings.take_back, real_dice=settings.real_dice)
    )


def add_cup(connection: Connection, cup: Cup) -> None:
    """A cup that is there already can only end."""
    connection.execute(
        """INSERT INTO cups VALUES (NULL, ?, ?, ?)
        ON CONFLICT (identity) DO UPDATE SET ended = ended OR excluded.ended""",
        (cup.identity, _as_json(cup), cup.ended),
    )


def _as_json(cup: Cup) -> str:
    return msgspec.json.encode(replace(cup, ended=False)).decode()
