"""How a cup stands, worked out from the results of its games."""

import time
from collections.abc import Iterable

from game.family.cups import Cup, cup_identity_in
from game.family.game_result import placing_of, stored_time
from game.family.results import CUP, GameResult
from game.family.stickers import CUP_STICKER

POINTS_FOR_PLACE = {1: 4, 2: 3, 3: 2, 4: 1}
"""By the medal on the podium. Even the last gets something."""


class CupStandings:
    def __init__(self, cup: Cup, results: Iterable[GameResult]) -> None:
        self.cup = cup
        self.points: dict[str, dict[int, int]] = {}
        """By game and seat, for the games that are finished. If one was played twice, the first counts."""
        self._took_part: set[int] = set()
        """The seats whose people did not leave every game to a computer."""
        for result in results:
            if cup_identity_in(result.identity) == cup.identity and result.game in cup.games:
                points = {it.seat: self._points_for(it.place, result) for it in result.players}
                self.points.setdefault(result.game, points)
                self._took_part.update(it.seat for it in result.players if it.stickers)

    def _points_for(self, place: int, result: GameResult) -> int:
        if self.cup.ties_use_up_places:
            place = 1 + sum(it.place < place for it in result.players)
        return POINTS_FOR_PLACE[place]

    @property
    def next_game(self) -> str | None:
        return next((name for name in self.cup.games if name not in self.points), None)

    def total(self, seat: int) -> int:
        return sum(points.get(seat, 0) for points in self.points.values())

    def place(self, seat: int) -> int:
        """Equals share a place, so a cup can have several winners."""
        totals = {self.total(it.seat) for it in self.cup.players}
        return 1 + sum(total > self.total(seat) for total in totals)

    def result(self) -> GameResult:
        stickers = dict.fromkeys(self._took_part, (CUP_STICKER.name,))
        placings = tuple(
            placing_of(
                it, self.place(it.seat), stickers=stickers.get(it.seat, ()), points=self.total(it.seat)
            )
            for it in self.cup.players
        )
        return GameResult(self.cup.identity, CUP, placings, ended_at=stored_time(time.time()))
