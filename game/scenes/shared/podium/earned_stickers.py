"""What a finished game or cup has added to the album."""

from game.family.collections import first_earned_in
from game.family.stickers import AnySticker, all_stickers
from game.scenes.shared.app import App


def new_stickers(app: App, identity: str) -> dict[int, list[AnySticker]]:
    """By seat."""
    results = app.home.results.entries
    earned = first_earned_in(results, identity) if app.permissions.keeps_data else {}
    for player in results[identity].players if earned else ():
        if (person := app.people.get(player.person)) and person.removed:
            earned.pop(player.seat, None)  # They have no page to put them on.
    known = {seat: [it for it in all_stickers() if it.name in names] for seat, names in earned.items()}
    return {seat: stickers for seat, stickers in known.items() if stickers}
