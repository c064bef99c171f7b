"""A saved game as bytes, and back. docs/formats.md describes the format.

The lines are the set-up, then where the game stands, then one action each. The first two carry checksums,
and the second also that of the actions, so damage can be told from a rule that was corrected since.
"""

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from game.catalogue import GAMES
from game.definition import Game
from game.engine.actions import Action
from game.engine.match import Position
from game.engine.rules import GameState
from game.game_session import GameSession, HandOver, Player, Setup
from game.store.action_log import replay, replay_damaged

FORMAT = 1
SIZE_LIMIT = 32 * 2**20
_UNREADABLE = (msgspec.DecodeError, ValueError, RecursionError)

T = TypeVar("T")


class NewerSave(Exception):
    """Written by a later version of the program."""


class RuinedSave(Exception):
    """Not even the set-up can be read."""


class _Sealed(Struct):
    format: int
    crc32: int
    data: Raw


class _Head(Struct, omit_defaults=True):
    game: str
    players: tuple[Player, ...]
    house_rules: dict[str, bool]
    seed: int
    take_back: bool
    real_dice: bool
    board: Raw
    origin: Raw
    identity: str = ""
    fingerprint: str = ""
    order: int = 0
    saved_at: int | None = None
    hand_overs: tuple[HandOver, ...] = ()


class _Now(Struct):
    winners: tuple[int, ...]
    given_up: bool
    actions_crc32: int
    position: Raw


@dataclass(frozen=True)
class Save:
    setup: Setup
    identity: str
    order: int
    """A game that was saved later has a higher number. It is 0 in a file without one."""
    saved_at: int | None
    """What the clock said, in seconds since 1970. It is only for showing."""
    origin: Position[GameState]
    position: Position[GameState]
    winners: tuple[int, ...]
    given_up: bool
    actions: bytes
    damaged: bool
    hand_overs: tuple[HandOver, ...] = ()

    @property
    def is_over(self) -> bool:
        return bool(self.winners) or self.given_up

    def open(self) -> GameSession:
        """The session with its whole history or, where the log no longer leads there, at its position."""
        actions = _decode_actions(self.setup.game, self.actions.splitlines())
        session = GameSession(self.setup, self.origin, self.identity)
        replay(session, actions)
        if session.match.position != self.position and self.damaged:
            session = GameSession(self.setup, self.origin, self.identity)
            replay_damaged(session, actions, self.position)
        if session.match.position != self.position:
            session = GameSession(self.setup, self.position, self.identity)
        session.given_up = self.given_up
        session.hand_overs = tuple(it for it in self.hand_overs if it.actions <= len(session.match.steps))
        return session


def encode(session: GameSession) -> bytes:
    setup, match = session.setup, session.match
    actions = _encode_actions(step.action for step in match.steps)
    head = _Head(
        setup.game.name,
        setup.players,
        setup.game.recorded_house_rules(setup.house_rules),
        setup.seed,
        setup.take_back,
        setup.real_dice,
        _raw(setup.board),
        _raw(match.origin),
        session.identity,
        hand_overs=session.hand_overs,
    )
    head.fingerprint = _fingerprint(head)
    now = _Now(match.winners, session.given_up, zlib.crc32(actions), _raw(match.position))
    return _seal(head) + _seal(now) + actions


def stamp(content: bytes, order: int, saved_at: int | None) -> bytes:
    """What `encode` returned, with its place among the saved games and its time."""
    first, rest = content.split(b"\n", 1)
    return _seal(replace(_unseal(first, _Head), order=order, saved_at=saved_at)) + rest


def decode(content: bytes) -> Save:
    """As much of a saved game as can be read. Raises NewerSave or RuinedSave."""
    with suppress(*_UNREADABLE):
        first, second, actions = content.split(b"\n", 2)
        head, now = _unseal(first, _Head), _unseal(second, _Now)
        if zlib.crc32(actions) == now.actions_crc32:
            return _assemble(head, now, actions, damaged=False)
    try:
        return _salvage(content)
    except _UNREADABLE as error:
        raise RuinedSave from error


def _assemble(head: _Head, now: _Now | None, actions: bytes, *, damaged: bool) -> Save:
    game = _game_of(head)
    board = msgspec.json.decode(head.board, type=game.board_type)
    house_rules = game.house_rule_values({}) | head.house_rules
    setup = Setup(game, board, head.players, house_rules, head.seed, head.take_back, head.real_dice)
    origin = _position(game, head.origin)
    if now:
        position, winners, given_up = _position(game, now.position), now.winners, now.given_up
    else:
        session = GameSession(setup, origin)
        replay_damaged(session, _decode_actions(game, actions.splitlines()), None)
        position, winners, given_up = session.match.position, session.match.winners, False
    identity = head.identity or _fingerprint(head)
    return Save(
        setup,
        identity,
        head.order,
        head.saved_at,
        origin,
        position,
        winners,
        given_up,
        actions,
        damaged,
        head.hand_overs,
    )


# A file that is not byte for byte as it was written


def _salvage(content: bytes) -> Save:
    """Each part is known by its content and its checksum, not by the line that it stands on."""
    from game.store.salvage import readings, whole_objects

    fallback = None
    for text in readings(content):
        objects = list(whole_objects(text))
        for head, is_exact in _heads(objects):
            if is_exact:
                return _with_the_rest(head, objects, damaged=False)
            fallback = fallback or (head, objects)
    if not fallback:
        raise RuinedSave
    return _with_the_rest(*fallback, damaged=True)


def _heads(objects: list[dict[str, object]]) -> Iterator[tuple[_Head, bool]]:
    """The set-ups that can be trusted, and whether even the names in each are as they were written."""
    for line in _sealed_lines(objects):
        with suppress(*_UNREADABLE):
            head = msgspec.json.decode(line.data, type=_Head)
            if is_exact := zlib.crc32(line.data) == line.crc32:
                _game_of(head)
            if game := GAMES.get(head.game):
                # Decoding and encoding again undoes an editor's sorting of the keys.
                head.board = _raw(msgspec.json.decode(head.board, type=game.board_type))
                head.origin = _raw(_position(game, head.origin))
                head.house_rules = game.recorded_house_rules(head.house_rules)
                is_exact = is_exact or zlib.crc32(_raw(head)) == line.crc32
                if is_exact or head.fingerprint == _fingerprint(head):
                    yield head, is_exact


def _with_the_rest(head: _Head, objects: list[dict[str, object]], *, damaged: bool) -> Save:
    game = _game_of(head)
    lines = (msgspec.json.encode(it) for it in objects if "do" in it)
    actions = _encode_actions(_decode_actions(game, lines))
    for line in _sealed_lines(objects):
        with suppress(*_UNREADABLE):
            now = msgspec.json.decode(line.data, type=_Now)
            now.position = _raw(_position(game, now.position))
            if line.crc32 in (zlib.crc32(line.data), zlib.crc32(_raw(now))):
                damaged = damaged or zlib.crc32(actions) != now.actions_crc32
                return _assemble(head, now, actions, damaged=damaged)
    return _assemble(head, None, actions, damaged=True)


def _sealed_lines(objects: list[dict[str, object]]) -> Iterator[_Sealed]:
    for index, found in enumerate(objects):
        version = found.get("format")
        if index == 0 and isinstance(version, int) and version > FORMAT:
            raise NewerSave
        if "crc32" in found:
            with suppress(*_UNREADABLE):
                yield msgspec.json.decode(msgspec.json.encode(found), type=_Sealed)


# The parts


def _game_of(head: _Head) -> Game:
    if head.game not in GAMES:
        raise NewerSave
    return GAMES[head.game]


def _fingerprint(head: _Head) -> str:
    """A hash of the set-up without its names, which an editor's code page may have spoiled."""
    board = msgspec.json.decode(head.board, type=dict) | {"name": ""}
    players = [(player.seat, player.kind, player.colour) for player in head.players]
    options = head.house_rules, head.seed, head.take_back, head.real_dice
    parts = head.game, players, options, board, msgspec.json.decode(head.origin), head.identity
    return hashlib.sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()[:16]


def _encode_actions(actions: Iterable[Action]) -> bytes:
    return msgspec.json.Encoder().encode_lines(actions)


def _decode_actions(game: Game, lines: Iterable[bytes]) -> list[Action]:
    """Lines that cannot be read are left out."""
    decoder, actions = _action_decoder(game), []
    for line in lines:
        try:
            actions.append(decoder.decode(line))
        except _UNREADABLE:
            continue
    return actions


@cache
def _action_decoder(game: Game) -> msgspec.json.Decoder[Action]:
    return msgspec.json.Decoder(game.action_union)


def _position(game: Game, data: Raw) -> Position[GameState]:
    position: Position[GameState] = msgspec.json.decode(data, type=Position[game.state_type])  # type: ignore[name-defined]
    return position


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))


def _seal(value: Struct) -> bytes:
    data = _raw(value)
    return msgspec.json.encode(_Sealed(FORMAT, zlib.crc32(data), data)) + b"\n"


def _unseal(line: bytes, kind: type[T]) -> T:
    sealed = msgspec.json.decode(line, type=_Sealed)
    if sealed.format != FORMAT or zlib.crc32(sealed.data) != sealed.crc32:
        raise ValueError("the format or the checksum does not match")
    return msgspec.json.decode(sealed.data, type=kind)
