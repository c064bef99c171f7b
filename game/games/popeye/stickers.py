"""What the album remembers of a game of Popeye."""

from collections import Counter
from collections.abc import Iterator

from game.engine.stickers import PlayedGame, Record, Sticker
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import FlagMoved, Holed, Moved, State
from game.i18n import N_

Played = PlayedGame[PopeyeRules, State]


def _holed_from_the_tee(game: Played) -> Iterator[int]:
    tee = game.rules.course(game.state).tee
    for turn in game.turns():
        origins = [it.origin for it in turn if isinstance(it, Moved) and it.figure == "ball"]
        if origins and origins[0] == tee:
            yield from (it.seat for it in turn if isinstance(it, Holed))


def _help_from_olivia(game: Played) -> Counter[int]:
    return Counter(move.seat for move in game.each(Moved) if move.by == "olivia")


def _moved_brutus(game: Played) -> list[int]:
    return [move.seat for move in game.each(Moved) if move.figure == "brutus"]


def _threw_a_double(game: Played) -> list[int]:
    return [flag.seat for flag in game.each(FlagMoved) if flag.by_double]


def _rode_a_cart(game: Played) -> list[int]:
    return [move.seat for move in game.each(Moved) if move.by == "caddy"]


def _had_olivia_often(game: Played) -> list[int]:
    return [seat for seat, times in _help_from_olivia(game).items() if times >= 3]


STICKERS = (
    Sticker("popeye/brutus", N_("Off you go!"), N_("Send Brutus somewhere else."), _moved_brutus),
    Sticker("popeye/olivia", N_("Olivia's friend"), N_("Let Olivia carry your ball."), _help_from_olivia),
    Sticker("popeye/double", N_("Twins"), N_("Throw two of the same in golf."), _threw_a_double),
    Sticker(
        "popeye/from_the_tee",
        N_("Hole in one"),
        N_("Play from the tee into the hole in one turn."),
        _holed_from_the_tee,
    ),
    Sticker(
        "popeye/flowers",
        N_("Flowers for Olivia"),
        N_("Let Olivia help you three times in one game."),
        _had_olivia_often,
    ),
    Sticker(
        "popeye/cart", N_("Toot, toot!"), N_("Switch on Caddy Driver, and ride on a cart."), _rode_a_cart
    ),
)
RECORDS = (Record("popeye/olivia", "popeye/lift", N_("Most help from Olivia"), _help_from_olivia),)
