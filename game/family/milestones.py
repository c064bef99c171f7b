"""The stickers that take many evenings. They follow from results and puzzles, and are not stored."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date

from msgspec import Struct

from game.family.results import CUP, GameResult, Placing
from game.games.catalogue import GAMES
from game.i18n import N_
from game.play.players import HELPS

SIXES = "common/sixes"
"""The name of the record."""


@dataclass
class Tally:
    """What one person has done so far. It only ever grows, so no milestone is lost again."""

    games: int = 0
    cups: int = 0
    sixes: int = 0
    puzzles: int = 0
    kinds_of_game: set[str] = field(default_factory=set)
    days: set[date] = field(default_factory=set)
    games_without_help: int = 0
    most_help: int = 0
    """An index into `HELPS`."""
    needed_less_help: bool = False

    def add(self, result: GameResult, player: Placing) -> None:
        """Whoever plays a game themselves earns some sticker, so a result without any counts for nothing."""
        self.sixes += player.scores.get(SIXES, 0)
        if not player.stickers:
            return
        if result.game == CUP:
            self.cups += 1
            return
        self.games += 1
        self.kinds_of_game.add(result.game)
        self.days.add(date.fromtimestamp(result.ended_at))
        level = HELPS.index(player.help)
        self.games_without_help += level == 0
        self.needed_less_help |= level < self.most_help
        self.most_help = max(self.most_help, level)

    @property
    def milestones(self) -> set[str]:
        return {it.name for it in MILESTONES if it.is_reached(self)}


class Milestone(Struct, frozen=True):
    name: str
    title: str
    deed: str
    """How it is earned. Like the title, it is untranslated."""
    is_reached: Callable[[Tally], bool]

    @property
    def picture(self) -> str:
        return f"stickers/{self.name}"


MILESTONES = (
    Milestone(
        "common/all_games",
        N_("Explorer"),
        N_("Play each of the games."),
        lambda it: it.kinds_of_game >= GAMES.keys(),
    ),
    Milestone(
        "common/less_help",
        N_("Growing wings"),
        N_("Play with less help from the owl than before, or 15 games without any."),
        lambda it: it.needed_less_help or it.games_without_help >= 15,
    ),
    Milestone("common/games_10", N_("Little sprout"), N_("Play 10 games."), lambda it: it.games >= 10),
    Milestone("common/games_25", N_("In bloom"), N_("Play 25 games."), lambda it: it.games >= 25),
    Milestone("common/games_50", N_("Apple tree"), N_("Play 50 games."), lambda it: it.games >= 50),
    Milestone("common/cups_5", N_("Fireworks"), N_("Play 5 cups to their end."), lambda it: it.cups >= 5),
    Milestone(
        "common/sixes_100", N_("Four-leaf clover"), N_("Throw 100 sixes in all."), lambda it: it.sixes >= 100
    ),
    Milestone(
        "common/days_10", N_("Smiling moon"), N_("Play on 10 different days."), lambda it: len(it.days) >= 10
    ),
    Milestone("common/puzzles_1", N_("It fits!"), N_("Solve a puzzle."), lambda it: it.puzzles >= 1),
    Milestone("common/puzzles_20", N_("Bright idea"), N_("Solve 20 puzzles."), lambda it: it.puzzles >= 20),
    Milestone("common/puzzles_60", N_("Puzzle crown"), N_("Solve 60 puzzles."), lambda it: it.puzzles >= 60),
)
