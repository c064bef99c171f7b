"""A saved game as bytes, and back. docs/formats.md describes the format.

The lines are the set-up, then where the game stands, then one action each. The first two carry checksums,
and the second also that of the actions, so damage can be told from a rule that was corrected since.
"""

import operator
import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, reduce
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from game.catalogue import GAMES
from game.definition import Game
from game.engine.actions import Action, Pass, Throw
from game.engine.match import IllegalAction, Match, Position
from game.engine.rules import GameState
from game.game_session import GameSession, Player, Setup

FORMAT = 1
SIZE_LIMIT = 32 * 2**20
_LOST_ACTIONS_FOUND = 2

T = TypeVar("T")


class NewerSave(Exception):
    """Written by a later version of the program."""


class RuinedSave(Exception):
    """Not even the set-up can be read."""


class _Versioned(Struct):
    format: int


class _Sealed(_Versioned):
    crc32: int
    data: Raw


class _Head(Struct):
    game: str
    players: tuple[Player, ...]
    house_rules: dict[str, bool]
    seed: int
    take_back: bool
    real_dice: bool
    board: Raw
    origin: Raw


class _Now(Struct):
    winners: tuple[int, ...]
    given_up: bool
    actions_crc32: int
    position: Raw


@dataclass(frozen=True)
class Save:
    setup: Setup
    origin: Position[GameState]
    position: Position[GameState]
    winners: tuple[int, ...]
    given_up: bool
    actions: bytes
    damaged: bool

    @property
    def is_over(self) -> bool:
        return bool(self.winners) or self.given_up

    def open(self) -> GameSession:
        """The session with its whole history or, where the log no longer leads there, at its position."""
        session = _replayed(self.setup, self.origin, self.actions)
        if not _reach(session.match, self.position, _LOST_ACTIONS_FOUND if self.damaged else 0):
            session = GameSession(self.setup, self.position)
        session.given_up = self.given_up
        return session


def encode(session: GameSession) -> bytes:
    setup, match = session.setup, session.match
    actions = msgspec.json.Encoder().encode_lines([step.action for step in match.steps])
    head = _Head(
        setup.game.name,
        setup.players,
        setup.game.house_rule_values(setup.house_rules),
        setup.seed,
        setup.take_back,
        setup.real_dice,
        _raw(setup.board),
        _raw(match.origin),
    )
    now = _Now(match.winners, session.given_up, zlib.crc32(actions), _raw(match.position))
    return _seal(head) + _seal(now) + actions


def decode(content: bytes) -> Save:
    """As much of a saved game as can be read. Raises NewerSave or RuinedSave."""
    # A copy that went through an editor may have gained a byte-order mark and Windows line ends.
    content = content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    first, second, actions = (*content.split(b"\n", 2), b"", b"")[:3]
    try:
        if msgspec.json.decode(first, type=_Versioned).format > FORMAT:
            raise NewerSave
        head = _unseal(first, _Head)
        if head.game not in GAMES:
            raise NewerSave
        game = GAMES[head.game]
        board = msgspec.json.decode(head.board, type=game.board_type)
        setup = Setup(game, board, head.players, head.house_rules, head.seed, head.take_back, head.real_dice)
        origin = _position(game, head.origin)
    except _UNREADABLE as error:
        raise RuinedSave from error
    try:
        now = _unseal(second, _Now)
        damaged = zlib.crc32(actions) != now.actions_crc32
        return Save(setup, origin, _position(game, now.position), now.winners, now.given_up, actions, damaged)
    except _UNREADABLE:
        match = _replayed(setup, origin, actions).match
        return Save(setup, origin, match.position, match.winners, False, actions, damaged=True)


_UNREADABLE = (msgspec.DecodeError, ValueError, RecursionError)


def _replayed(setup: Setup, origin: Position[GameState], actions: bytes) -> GameSession:
    """The session after as many of the actions as can be read and are legal."""
    session, decoder = GameSession(setup, origin), _action_decoder(setup.game)
    with suppress(IllegalAction, *_UNREADABLE):
        for line in actions.splitlines():
            session.apply(decoder.decode(line))
    return session


def _reach(match: Match[GameState], position: Position[GameState], actions: int) -> bool:
    """Bring the match to `position`, if that takes no more than so many actions."""
    if match.position == position:
        return True
    for action in match.legal_actions if actions else ():
        match.apply(action)
        if _reach(match, position, actions - 1):
            return True
        match.rewind(len(match.steps) - 1)
    return False


@cache
def _action_decoder(game: Game) -> msgspec.json.Decoder[Action]:
    any_action: Any = reduce(operator.or_, (Throw, Pass, *game.action_types))
    return msgspec.json.Decoder(any_action)


def _position(game: Game, data: Raw) -> Position[GameState]:
    generic: Any = Position
    position: Position[GameState] = msgspec.json.decode(data, type=generic[game.state_type])
    return position


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))


def _seal(value: Struct) -> bytes:
    data = _raw(value)
    return msgspec.json.encode(_Sealed(FORMAT, zlib.crc32(data), data)) + b"\n"


def _unseal(line: bytes, kind: type[T]) -> T:
    sealed = msgspec.json.decode(line, type=_Sealed)
    if zlib.crc32(sealed.data) != sealed.crc32:
        raise ValueError("the checksum does not match")
    return msgspec.json.decode(sealed.data, type=kind)
