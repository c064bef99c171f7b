"""The stickers and records that any game can bring, and the lists of all of them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Never

from game.board_files.read_write import is_shipped
from game.engine.events import Event, Thrown, TurnEnded, TurnLost
from game.engine.rules import SEATS
from game.engine.stickers import Record, Sticker
from game.family.milestones import MILESTONES, SIXES, Milestone
from game.games.catalogue import GAMES
from game.i18n import N_
from game.play.players import Kind
from game.play.session import GameSession

_TURNS_OF_PATIENCE = 3


@dataclass(frozen=True)
class FinishedGame:
    session: GameSession
    places: Mapping[int, int]
    """By seat, as on the podium. Empty for somebody who left the end, or most of the game, to another."""
    events: tuple[Event, ...]
    """Those while that person played."""

    def faces(self, seat: int) -> list[int]:
        return [face for it in self.events if isinstance(it, Thrown) and it.seat == seat for face in it.faces]

    @property
    def winners(self) -> list[int]:
        return [seat for seat in self.session.match.winners if seat in self.places]


def _at_a_full_table(game: FinishedGame) -> list[int]:
    return [seat for seat in game.places if len(game.places) == len(SEATS)]


def _threw(run: tuple[int, int, int], game: FinishedGame) -> Iterator[int]:
    for seat in game.session.match.rules.seats:
        faces = game.faces(seat)
        if run in zip(faces, faces[1:], faces[2:], strict=False):
            yield seat


def _were_patient(game: FinishedGame) -> Iterator[int]:
    lost_in_a_row, has_lost_this_turn = Counter[int](), False
    for event in game.events:
        has_lost_this_turn |= isinstance(event, TurnLost)
        if isinstance(event, TurnEnded):
            lost_in_a_row[event.seat] = lost_in_a_row[event.seat] + 1 if has_lost_this_turn else 0
            has_lost_this_turn = False
            if lost_in_a_row[event.seat] == _TURNS_OF_PATIENCE:
                yield event.seat


def _beat_a_computer(game: FinishedGame) -> list[int]:
    computers = [place for seat, place in game.places.items() if seat not in game.session.setup.people]
    return [seat for seat, place in game.places.items() if place < max(computers, default=0)]


def _beat(kind: Kind, game: FinishedGame) -> list[int]:
    """A computer that only took a seat over does not count."""
    setups = game.session.first_setup, game.session.setup
    beaten = [
        place for seat, place in game.places.items() if all(it.player(seat).kind == kind for it in setups)
    ]
    return [seat for seat, place in game.places.items() if place < max(beaten, default=0)]


def _on_an_own_board(game: FinishedGame) -> list[int]:
    setup = game.session.setup
    return [] if is_shipped(setup.game, setup.board) else list(game.places)


def _with_real_dice(game: FinishedGame) -> list[int]:
    return list(game.places) if game.session.setup.real_dice else []


def _won_from_last_place(game: FinishedGame) -> Iterator[int]:
    """The winner was last, and alone there, at some time in the second half of the game."""
    match = game.session.match
    rules, progress = match.rules, game.session.setup.game.logic.strategy.progress
    by_turn = {step.before.turns: step.before.state for step in reversed(match.steps)}
    states = [state for turn, state in by_turn.items() if 2 * turn >= match.position.turns]
    for winner in game.winners:
        others = [seat for seat in rules.seats if seat != winner]
        if any(
            progress(rules, it, winner) < min(progress(rules, it, seat) for seat in others) for it in states
        ):
            yield winner


def _sixes(game: FinishedGame) -> dict[int, int]:
    return {seat: game.faces(seat).count(6) for seat in game.session.match.rules.seats}


CUP_STICKER = Sticker[FinishedGame](
    "common/cup", N_("Cup day"), N_("Play a cup to its end."), lambda game: ()
)
"""No single game earns it. It comes with the result of a cup."""

COMMON_STICKERS: tuple[Sticker[FinishedGame], ...] = (
    Sticker("common/first_game", N_("Welcome!"), N_("Play a game to its end."), lambda game: game.places),
    Sticker("common/full_table", N_("Full table"), N_("Play a game with four players."), _at_a_full_table),
    Sticker("common/sixes", N_("Lucky sixes"), N_("Throw three sixes in a row."), partial(_threw, (6, 6, 6))),
    Sticker("common/patience", N_("Patient snail"), N_("Wait for three turns in a row."), _were_patient),
    CUP_STICKER,
    Sticker("common/computer", N_("Beep, beep!"), N_("Finish ahead of a computer player."), _beat_a_computer),
    Sticker("common/win", N_("Hooray!"), N_("Win a game."), lambda game: game.winners),
    Sticker("common/comeback", N_("Rocket"), N_("Win a game from last place."), _won_from_last_place),
    Sticker("common/ones", N_("Tiny steps"), N_("Throw three ones in a row."), partial(_threw, (1, 1, 1))),
    Sticker(
        "common/stairs",
        N_("Up the stairs"),
        N_("Throw a 1, a 2 and a 3 in a row."),
        partial(_threw, (1, 2, 3)),
    ),
    Sticker("common/real_dice", N_("Rattle and roll"), N_("Play a game with real dice."), _with_real_dice),
    Sticker("common/own_board", N_("Home-made"), N_("Play a game on a board of your own."), _on_an_own_board),
    Sticker(
        "common/easy", N_("One star"), N_("Finish ahead of a computer with one star."), partial(_beat, "easy")
    ),
    Sticker(
        "common/normal",
        N_("Two stars"),
        N_("Finish ahead of a computer with two stars."),
        partial(_beat, "normal"),
    ),
    Sticker(
        "common/hard",
        N_("Three stars"),
        N_("Finish ahead of a computer with three stars."),
        partial(_beat, "hard"),
    ),
)
COMMON_RECORDS = (Record(SIXES, "common/six", N_("Most sixes in a game"), _sixes),)

AnySticker = Sticker[Never] | Milestone
AnyRecord = Record[Never]
"""These can be shown, but cannot be asked who has earned them."""


def all_stickers() -> list[AnySticker]:
    return [*COMMON_STICKERS, *(it for game in GAMES.values() for it in game.logic.stickers), *MILESTONES]


def all_records() -> list[AnyRecord]:
    return [*COMMON_RECORDS, *(it for game in GAMES.values() for it in game.logic.records)]
