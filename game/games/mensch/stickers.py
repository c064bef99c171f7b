"""What the album remembers of a game of Mensch."""

from collections import Counter

from game.engine.stickers import PlayedGame, Record, Sticker, highest
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Jumped, Pushed, State
from game.i18n import N_

Played = PlayedGame[MenschRules, State]


def _longest_pushes(game: Played) -> dict[int, int]:
    return highest((push.seat, len(push.chain)) for push in game.each(Pushed))


def _pushed_three(game: Played) -> list[int]:
    return [seat for seat, pawns in _longest_pushes(game).items() if pawns >= 3]


def _were_pushed(game: Played) -> list[int]:
    return [shove.seat for push in game.each(Pushed) for shove in push.chain if shove.seat != push.seat]


def _jumps(game: Played) -> Counter[int]:
    return Counter(jump.seat for jump in game.each(Jumped))


def _at_the_top(game: Played) -> list[int]:
    tops = {places[-1] for places in game.rules.board.zone_places}
    return [seat for seat in game.rules.seats if tops.intersection(game.state.pieces[seat])]


def _jumped_often(game: Played) -> list[int]:
    return [seat for seat, jumps in _jumps(game).items() if jumps >= 3]


def _were_pushed_often(game: Played) -> list[int]:
    return [seat for seat, pushes in Counter(_were_pushed(game)).items() if pushes >= 5]


STICKERS = (
    Sticker("mensch/pushed", N_("Thank you!"), N_("Somebody gives your piece a push."), _were_pushed),
    Sticker("mensch/jump", N_("Boing!"), N_("Jump from a springboard."), _jumps),
    Sticker("mensch/summit", N_("At the top"), N_("Bring a piece to the very top of a zone."), _at_the_top),
    Sticker("mensch/push_three", N_("All together"), N_("Push three pieces at once."), _pushed_three),
    Sticker("mensch/three_jumps", N_("Hop, hop, hop!"), N_("Jump three times in one game."), _jumped_often),
    Sticker(
        "mensch/five_pushes", N_("So many presents"), N_("Get five pushes in one game."), _were_pushed_often
    ),
)
RECORDS = (
    Record("mensch/longest_push", "mensch/push", N_("Most pieces in one push"), _longest_pushes),
    Record("mensch/jumps", "mensch/jump", N_("Most jumps in a game"), _jumps),
)
