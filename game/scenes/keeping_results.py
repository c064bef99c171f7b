"""Where the table meets the album: a result is kept, and the games that hold records are spared."""

from collections.abc import Mapping
from functools import cache

from game.album.collecting import first_earned_in, record_holders
from game.album.cup_standings import CupStandings
from game.album.judging import result_of
from game.album.stickers import AnySticker, all_stickers
from game.game_session import GameSession
from game.scenes.app import App
from game.store.cups import Cup
from game.store.saved_games import SavedGame


def keep_result(app: App, session: GameSession, places: Mapping[int, int]) -> None:
    """A game counts once, however often it is finished."""
    app.results.reload()
    if session.identity not in app.settings.counted:
        app.results.add(result_of(session, places))
    app.cups.reload()
    if cup := app.cups.cup_of(session.identity):
        settle_cup(app, cup)


def settle_cup(app: App, cup: Cup) -> CupStandings:
    """How the cup stands. Once its last game is finished, its own result is kept too."""
    standings = CupStandings(cup, app.results.entries.values())
    if not standings.next_game and cup.identity not in app.results.entries:
        app.results.add(standings.result())
    return standings


def new_stickers(app: App, identity: str) -> dict[int, list[AnySticker]]:
    """By seat, what a game or a cup has added to the album."""
    earned = first_earned_in(app.results.entries, identity) if app.permissions.keeps_data else {}
    for player in app.results.entries[identity].players if earned else ():
        if (person := app.people.find(player.person, player.name)) and person.removed:
            earned.pop(player.seat, None)  # They have no page to put them on.
    known = {seat: [it for it in all_stickers() if it.name in names] for seat, names in earned.items()}
    return {seat: stickers for seat, stickers in known.items() if stickers}


def tidy_saved_games(app: App) -> None:
    @cache
    def games_with_records() -> set[str]:
        app.results.reload()
        return {it.result.identity for it in record_holders(app.results.entries.values()).values()}

    app.saved_games.tidy(lambda identity: identity in games_with_records() or not app.results.is_complete)


def replay_of(games: list[SavedGame], identity: str, turns: int) -> SavedGame | None:
    """Two copies of the program may have finished a game differently. The turns tell which end counted."""
    ends = (it for it in games if it.save.identity == identity and it.save.winners)
    return next((it for it in ends if it.save.position.turns == turns), None)
