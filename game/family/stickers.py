"""The stickers and records that any game can bring, and the lists of all of them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Never

from game.computer.match_stats import count_faces
from game.engine.events import Thrown, TurnEnded, TurnLost
from game.engine.rules import SEATS
from game.engine.stickers import Record, Sticker
from game.games.catalogue import GAMES
from game.i18n import N_
from game.play.session import GameSession

_TURNS_OF_PATIENCE = 3


@dataclass(frozen=True)
class FinishedGame:
    session: GameSession
    places: Mapping[int, int]
    """By seat, as on the podium."""


def _at_a_full_table(game: FinishedGame) -> list[int]:
    return [seat for seat in game.places if len(game.places) == len(SEATS)]


def _threw_three_sixes(game: FinishedGame) -> Iterator[int]:
    throws = [it for step in game.session.match.steps for it in step.events if isinstance(it, Thrown)]
    for seat in game.places:
        faces = [face for throw in throws if throw.seat == seat for face in throw.faces]
        if (6, 6, 6) in zip(faces, faces[1:], faces[2:], strict=False):
            yield seat


def _were_patient(game: FinishedGame) -> Iterator[int]:
    lost_in_a_row, has_lost_this_turn = Counter[int](), False
    for event in (it for step in game.session.match.steps for it in step.events):
        has_lost_this_turn |= isinstance(event, TurnLost)
        if isinstance(event, TurnEnded):
            lost_in_a_row[event.seat] = lost_in_a_row[event.seat] + 1 if has_lost_this_turn else 0
            has_lost_this_turn = False
            if lost_in_a_row[event.seat] == _TURNS_OF_PATIENCE:
                yield event.seat


def _beat_a_computer(game: FinishedGame) -> list[int]:
    computers = [place for seat, place in game.places.items() if seat not in game.session.setup.people]
    return [seat for seat, place in game.places.items() if place < max(computers, default=0)]


def _won_from_last_place(game: FinishedGame) -> Iterator[int]:
    """The winner was last, and alone there, at some time in the second half of the game."""
    match = game.session.match
    rules, progress = match.rules, game.session.setup.game.logic.strategy.progress
    by_turn = {step.before.turns: step.before.state for step in reversed(match.steps)}
    states = [state for turn, state in by_turn.items() if 2 * turn >= match.position.turns]
    for winner in match.winners:
        others = [seat for seat in rules.seats if seat != winner]
        if any(
            progress(rules, it, winner) < min(progress(rules, it, seat) for seat in others) for it in states
        ):
            yield winner


def _sixes(game: FinishedGame) -> dict[int, int]:
    return {seat: counts[-1] for seat, counts in count_faces(game.session.match).items()}


CUP_STICKER = Sticker[FinishedGame](
    "common/cup", N_("Cup day"), N_("Play a cup to its end."), lambda game: ()
)
"""No single game earns it. It comes with the result of a cup."""

COMMON_STICKERS: tuple[Sticker[FinishedGame], ...] = (
    Sticker("common/first_game", N_("Welcome!"), N_("Play a game to its end."), lambda game: game.places),
    Sticker("common/full_table", N_("Full table"), N_("Play a game with four players."), _at_a_full_table),
    Sticker("common/sixes", N_("Lucky sixes"), N_("Throw three sixes in a row."), _threw_three_sixes),
    Sticker("common/patience", N_("Patient snail"), N_("Wait for three turns in a row."), _were_patient),
    CUP_STICKER,
    Sticker("common/computer", N_("Beep, beep!"), N_("Finish ahead of a computer player."), _beat_a_computer),
    Sticker("common/win", N_("Hooray!"), N_("Win a game."), lambda game: game.session.match.winners),
    Sticker("common/comeback", N_("Rocket"), N_("Win a game from last place."), _won_from_last_place),
)
COMMON_RECORDS = (Record("common/sixes", "common/six", N_("Most sixes in a game"), _sixes),)

AnySticker = Sticker[Never]
AnyRecord = Record[Never]
"""These can be shown, but cannot be asked who has earned them."""


def all_stickers() -> list[AnySticker]:
    return [*COMMON_STICKERS, *(it for game in GAMES.values() for it in game.logic.stickers)]


def all_records() -> list[AnyRecord]:
    return [*COMMON_RECORDS, *(it for game in GAMES.values() for it in game.logic.records)]
