"""What the album remembers of a game of Můj vláček."""

from collections import Counter

from game.engine.stickers import PlayedGame, Record, Sticker, highest
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import Drove, HandsShown, SentBack, SignalCleared, State, Stopped
from game.i18n import N_

Played = PlayedGame[VlacekRules, State]


def _swimmers(game: Played) -> list[int]:
    return [stop.seat for stop in game.each(Stopped) if stop.effect == "doksy"]


def _cyclists(game: Played) -> list[int]:
    board = game.rules.board
    routes = zip(board.side_tracks, board.side_routes, strict=True)
    bike_path = {square for track, route in routes if track.kind == "bike" for square in route[1:-1]}
    return [drive.seat for drive in game.each(Drove) if bike_path.intersection(drive.path)]


def _got_green(game: Played) -> list[int]:
    return [signal.seat for signal in game.each(SignalCleared)]


def _duels_won(game: Played) -> Counter[int]:
    return Counter(duel.winner for duel in game.each(HandsShown) if duel.winner is not None)


def _won_three_duels(game: Played) -> list[int]:
    return [seat for seat, duels in _duels_won(game).items() if duels >= 3]


def _longest_drives(game: Played) -> dict[int, int]:
    turns = ([event for event in turn if isinstance(event, Drove)] for turn in game.turns())
    return highest((drives[0].seat, sum(len(it.path) for it in drives)) for drives in turns if drives)


def _drove_far(game: Played) -> list[int]:
    return [seat for seat, squares in _longest_drives(game).items() if squares >= 10]


def _lost_two_duels(game: Played) -> list[int]:
    return [seat for seat, duels in Counter(it.seat for it in game.each(SentBack)).items() if duels >= 2]


STICKERS = (
    Sticker("vlacek/green", N_("Green light"), N_("Turn a red signal green."), _got_green),
    Sticker("vlacek/duel", N_("Quick hands"), N_("Win three duels in one game."), _won_three_duels),
    Sticker("vlacek/bike", N_("Ring, ring!"), N_("Take the short cut by bike."), _cyclists),
    Sticker("vlacek/swim", N_("Splash!"), N_("Go for a swim at Doksy, on the big board."), _swimmers),
    Sticker("vlacek/express", N_("Express train"), N_("Drive 10 squares in one turn."), _drove_far),
    Sticker(
        "vlacek/rainbow",
        N_("After the rain"),
        N_("Lose two duels in one game, and drive on."),
        _lost_two_duels,
    ),
)
RECORDS = (
    Record("vlacek/longest_drive", "vlacek/set_off", N_("Most squares in one turn"), _longest_drives),
    Record("vlacek/duels", "vlacek/duel", N_("Most duels won in a game"), _duels_won),
)
