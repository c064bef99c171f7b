"""Which throws would hole a ball, worked out without playing them.

A set of faces, or of the 15 throws that are no double, is a number with one bit for each.
These are estimates: figures that stand in the way are overlooked, and so is a second ride.
"""

from functools import cache, lru_cache
from itertools import combinations

from game.engine.vocabulary import FACES
from game.popeye.course import Course

THROWS = tuple(combinations(FACES, 2))
_MOST_CADDIES = 4  # Counting more would be slow on a large course.
_REMEMBERED = 4096


@cache
def with_one_move(faces: int) -> int:
    """The throws that allow a move of one of these lengths."""
    return sum(1 << bit for bit, (a, b) in enumerate(THROWS) if faces & (1 << a | 1 << b | 1 << b - a))


@cache
def with_two_moves(first: int, second: int) -> int:
    """The throws that have one die among the `first` faces and the other among the `second`."""
    return sum(
        1 << bit
        for bit, (a, b) in enumerate(THROWS)
        if (first >> a & second >> b | first >> b & second >> a) & 1
    )


class Odds:
    def __init__(self, course: Course, *, brutus_bars: bool) -> None:
        self.course = course
        self.greens = {course.coaster_of[hole] for hole in course.targets.values()}
        self._brutus_bars = brutus_bars
        self._caddies = sorted(course.caddies)[:_MOST_CADDIES]
        # A search asks the same questions again and again.
        remember = lru_cache(_REMEMBERED)
        self._landings = remember(self._find_landings)
        self.finishes = remember(self._find_finishes)
        self.by_ball_alone = remember(self._find_by_ball_alone)
        self.coasters_in_reach = remember(self._find_coasters_in_reach)
        self.throws_to_coasters = remember(self._find_throws_to_coasters)
        self.ways_out = remember(self._find_ways_out)
        self.anywhere = remember(self._find_anywhere)

    def holing(self, ball: int, hole: int, olivia: int, brutus: int) -> int:
        """The throws with which the ball can be holed in one turn."""
        coaster_of = self.course.coaster_of
        green, helped, barred = coaster_of[hole], coaster_of[olivia], coaster_of[brutus]
        if barred == coaster_of[ball] or (barred == green and self._brutus_bars):
            return with_two_moves(self.ways_out(brutus), self.finishes(hole, helped == green).get(ball, 0))
        fetching = self.coasters_in_reach(olivia).get(green, 0)
        following = self.coasters_in_reach(ball).get(green, 0)
        return self.by_ball_alone(ball, hole, helped, barred) | with_two_moves(fetching, following)

    def moves_apart(self, field: int, other: int) -> float:
        """The distance in longest strokes, which guides a ball that is far from the hole."""
        (x, y), (other_x, other_y) = self.course.cell(field), self.course.cell(other)
        return (abs(x - other_x) + abs(y - other_y)) / max(FACES)

    def _find_anywhere(self, ball: int, helped: int) -> int:
        """How many throws would hole the ball, summed over the six greens, with Brutus far away."""
        holes = self.course.targets.values()
        return sum(self.by_ball_alone(ball, hole, helped, -1).bit_count() for hole in holes)

    def _find_by_ball_alone(self, ball: int, hole: int, helped: int, barred: int) -> int:
        """The throws that hole the ball if Olivia and Brutus stay on their coasters."""
        course = self.course
        finishes = self.finishes(hole, helped == course.coaster_of[hole])
        throws = with_one_move(finishes.get(ball, 0))
        for field, faces in self._landings(ball).items():
            if field in finishes and course.coaster_of[field] != barred:
                throws |= with_two_moves(faces, finishes[field])
        if helped != barred and (faces := self.coasters_in_reach(ball).get(helped, 0)):
            for field in course.coaster_fields[helped]:
                if field in finishes and field in course.common:
                    throws |= with_two_moves(faces, finishes[field])
        return throws

    def _find_finishes(self, hole: int, is_helped: bool) -> dict[int, int]:
        """For each field, the faces that hole a ball from there in one move."""
        course, goals = self.course, {hole}
        if is_helped:
            goals |= course.common.intersection(course.coaster_fields[course.coaster_of[hole]])
        goals.update([it for it in self._caddies if not all(map(goals.isdisjoint, course.rays[it]))])
        finishes: dict[int, int] = {}
        for goal in goals:
            for ray in course.rays[goal]:
                for face, field in zip(FACES, ray, strict=False):
                    finishes[field] = finishes.get(field, 0) | 1 << face
        return finishes

    def _find_landings(self, origin: int) -> dict[int, int]:
        """For each ordinary field, the faces that take a figure there."""
        course, landings = self.course, dict[int, int]()
        for ray in course.rays[origin]:
            for face, field in zip(FACES, ray, strict=False):
                ends = (
                    [end for ride in course.rays[field] for end in ride]
                    if field in self._caddies
                    else [field]
                )
                for end in ends:
                    if end in course.common:
                        landings[end] = landings.get(end, 0) | 1 << face
        return landings

    def _find_coasters_in_reach(self, origin: int) -> dict[int, int]:
        """For each coaster, the faces that take a figure there."""
        reach: dict[int, int] = {}
        for field, faces in self._landings(origin).items():
            coaster = self.course.coaster_of[field]
            reach[coaster] = reach.get(coaster, 0) | faces
        return reach

    def _find_throws_to_coasters(self, origin: int) -> dict[int, int]:
        """For each coaster, the throws that take a figure there in one move or two."""
        throws = {coaster: with_one_move(faces) for coaster, faces in self.coasters_in_reach(origin).items()}
        for ray in self.course.rays[origin]:
            for face, field in zip(FACES, ray, strict=False):
                if field in self.course.common:
                    for coaster, faces in self.coasters_in_reach(field).items():
                        throws[coaster] = throws.get(coaster, 0) | with_two_moves(1 << face, faces)
        return throws

    def _find_ways_out(self, origin: int) -> int:
        """The faces that take a figure off its coaster."""
        ways = 0
        for coaster, faces in self.coasters_in_reach(origin).items():
            if coaster != self.course.coaster_of[origin]:
                ways |= faces
        return ways


@lru_cache(maxsize=2)
def odds_on(course: Course, brutus_bars: bool) -> Odds:
    return Odds(course, brutus_bars=brutus_bars)
