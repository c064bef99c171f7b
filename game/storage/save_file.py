"""A saved game as bytes, and back. docs/formats.md describes the format.

The lines are the set-up, then where the game stands, then one action each. The first two carry checksums,
and the second also that of the actions, so damage can be told from a rule that was corrected since.
"""

import codecs
import hashlib
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from game.engine.actions import THROW, Action, Throw
from game.engine.definition import Game
from game.engine.help import Help
from game.engine.match import IllegalAction, Position
from game.engine.rules import GameState
from game.games.catalogue import GAMES
from game.play.players import Player
from game.play.session import GameSession, HandOver, Setup
from game.storage.json_text import NotUtf8, whole_object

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
    order: Annotated[int, Meta(ge=0, le=2**53)] = 0
    saved_at: int | None = None
    hand_overs: tuple[HandOver, ...] = ()
    most_help: dict[int, Help] = {}


class _Now(Struct):
    winners: tuple[int, ...]
    given_up: bool
    actions_crc32: int
    position: Raw


class Save(Struct, frozen=True):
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
    hand_overs: tuple[HandOver, ...]
    most_help: dict[int, Help]

    @property
    def is_over(self) -> bool:
        return bool(self.winners) or self.given_up

    def open(self) -> GameSession:
        """The session with its whole history or, where the log no longer leads there, at its position."""
        session = GameSession(self.setup, self.origin, self.identity)
        with suppress(IllegalAction):
            for action in _decode_actions(self.setup.game, self.actions):
                session.apply(action)
        if session.match.position != self.position:
            session = GameSession(self.setup, self.position, self.identity)
        session.given_up, session.most_help = self.given_up, dict(self.most_help)
        session.hand_overs = tuple(it for it in self.hand_overs if it.actions <= len(session.match.steps))
        return session


def encode(session: GameSession) -> bytes:
    setup, match = session.setup, session.match
    actions = _encode_actions(step.action for step in match.steps)
    head = _Head(
        setup.game.name,
        setup.players,
        setup.game.house_rule_values(setup.house_rules),
        setup.seed,
        setup.take_back,
        setup.real_dice,
        _raw(setup.board),
        _raw(match.origin),
        session.identity,
        hand_overs=session.hand_overs,
        most_help=session.most_help,
    )
    now = _Now(match.winners, session.given_up, zlib.crc32(actions), _raw(match.position))
    return _seal(head) + _seal(now) + actions


def stamp(content: bytes, order: int, saved_at: int | None) -> bytes:
    """What `encode` returned, with its place among the saved games and its time."""
    first, rest = content.split(b"\n", 1)
    return _seal(replace(_unseal(first, _Head), order=order, saved_at=saved_at)) + rest


def with_players(content: bytes, change: Callable[[Player], Player]) -> bytes:
    """A save that `decode` takes, with each player changed. Its other lines stay as they are."""
    first, *rest = content.removeprefix(codecs.BOM_UTF8).lstrip().splitlines(keepends=True)
    head = _unseal(first.strip(), _Head)
    hand_overs = tuple(replace(it, before=change(it.before)) for it in head.hand_overs)
    changed = replace(head, players=tuple(map(change, head.players)), hand_overs=hand_overs)
    return content if changed == head else b"".join([_seal(changed), *rest])


def decode(content: bytes) -> Save:
    """What is whole in a saved game. Raises NewerSave, NotUtf8 or RuinedSave."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise NotUtf8
    lines = [it.strip() for it in content.removeprefix(codecs.BOM_UTF8).splitlines() if it.strip()]
    lines[1:] = (it for it in lines[1:] if it != lines[0])
    first, second = (*lines, b"", b"")[:2]
    try:
        head = _unseal(first, _Head)
    except _UNREADABLE as error:
        version = (whole_object(first) or {}).get("format")
        raise (NewerSave if isinstance(version, int) and version > FORMAT else RuinedSave) from error
    if head.game not in GAMES:
        raise NewerSave
    now = None
    with suppress(*_UNREADABLE):
        now = _unseal(second, _Now)
    actions = lines[1:] if second.startswith(b'{"do"') else lines[2:]
    try:
        return _assemble(head, now, b"".join(it + b"\n" for it in actions))
    except _UNREADABLE as error:
        raise RuinedSave from error


def _assemble(head: _Head, now: _Now | None, actions: bytes) -> Save:
    game = GAMES[head.game]
    board = msgspec.json.decode(head.board, type=game.board_type)
    house_rules = game.house_rule_values({}) | head.house_rules
    setup = Setup(game, board, head.players, house_rules, head.seed, head.take_back, head.real_dice)
    origin = _position(game, head.origin)
    if now:
        position, winners, given_up = _position(game, now.position), now.winners, now.given_up
    else:
        match = _replay_until_gap(GameSession(setup, origin), _decode_actions(game, actions)).match
        position, winners, given_up = match.position, match.winners, False
    return Save(
        setup,
        head.identity or _fingerprint(head),
        head.order,
        head.saved_at,
        origin,
        position,
        winners,
        given_up,
        actions if now else _encode_actions(step.action for step in match.steps),
        not now or zlib.crc32(actions) != now.actions_crc32,
        head.hand_overs,
        head.most_help,
    )


def _replay_until_gap(session: GameSession, actions: list[Action]) -> GameSession:
    """A lost or doubled line shows by an action that is illegal, or a throw that the seeded dice deny."""
    match = session.match
    with suppress(IllegalAction):
        for action in actions:
            match.apply(THROW if type(action) is Throw and not session.setup.real_dice else action)
            if match.steps[-1].action != action:
                match.rewind(len(match.steps) - 1)
                break
    return session


def _fingerprint(head: _Head) -> str:
    """Serves as the identity of a game from the first release, which has none. Results refer to it."""
    board = msgspec.json.decode(head.board, type=dict) | {"name": ""}
    players = [(player.seat, player.kind, player.colour) for player in head.players]
    options = head.house_rules, head.seed, head.take_back, head.real_dice
    parts = head.game, players, options, board, msgspec.json.decode(head.origin), head.identity
    return hashlib.sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()[:16]


def _encode_actions(actions: Iterable[Action]) -> bytes:
    return msgspec.json.Encoder().encode_lines(actions)


def _decode_actions(game: Game, lines: bytes) -> list[Action]:
    """Up to the first line that cannot be read."""
    decoder, actions = _action_decoder(game), list[Action]()
    with suppress(*_UNREADABLE):
        for line in lines.splitlines():
            actions.append(decoder.decode(line))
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
