"""What a finished game, cup or puzzle has added to the album."""

from game.family.collections import first_earned_in
from game.family.milestones import Tally
from game.family.stickers import AnySticker, all_stickers
from game.scenes.shared.app import App


def new_stickers(app: App, identity: str) -> dict[int, list[AnySticker]]:
    """By seat."""
    if not app.permissions.keeps_data:
        return {}
    results = app.home.results
    earned = first_earned_in(identity, app.people.everybody, results.entries, results.earlier_wins)
    known = {seat: [it for it in all_stickers() if it.name in names] for seat, names in earned.items()}
    return {seat: stickers for seat, stickers in known.items() if stickers}


def stickers_for_puzzle(app: App, person_id: str) -> list[AnySticker]:
    """What the puzzle brings that this person has just solved for the first time."""
    if not (app.permissions.keeps_data and app.people.get(person_id)):
        return []
    solved = len(app.home.puzzles.solved_by(person_id))
    new = Tally(puzzles=solved).milestones - Tally(puzzles=solved - 1).milestones
    return [it for it in all_stickers() if it.name in new]
