"""Which throws would hole a ball, worked out without playing them.

A set of faces, or of the 15 throws that are no double, is a number with one bit for each.
With the default rules the count is all but exact. It overlooks a second ride on a caddy.
"""

from functools import cache, lru_cache
from itertools import combinations

from game.engine.actions import FACES
from game.engine.rules import SEATS
from game.games.popeye.course import Course

THROWS = tuple(combinations(FACES, 2))
_MOST_CADDIES = 4  # Counting more would be slow on a large course.
_REMEMBERED = 2048
ROOMY = 25
"""On a coaster with more fields than this, a figure is hardly in the way, and not every field is weighed."""

Fields = frozenset[int]
Balls = tuple[int | None, ...]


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
        self._grass = {it: course.common.intersection(fields) for it, fields in course.coaster_fields.items()}
        # These are cached, because a search asks the same questions many times.
        remember = lru_cache(_REMEMBERED)
        self.landings = remember(self._find_landings)
        self._finishes = remember(self._find_finishes)
        self._stopovers = remember(self._find_stopovers)
        self._tee_offs = remember(self._find_tee_offs)
        self._reach = remember(self._find_reach)
        self.throws_to_coasters = remember(self._find_throws_to_coasters)

    def holing(self, ball: int, hole: int, olivia: int, brutus: int | None, others: Balls) -> int:
        """The throws with which the ball can be holed in one turn. Brutus may be left out."""
        coaster_of = self.course.coaster_of
        green, helped, lies = coaster_of[hole], coaster_of[olivia], coaster_of[ball]
        barred = None if brutus is None else coaster_of[brutus]
        taken = (olivia, *others)
        # With Olivia on the green, any free field of it is as good as the hole.
        lawn = self._free_grass(green, taken) if helped == green else None
        finishes = self._finishes(hole, lawn)
        if brutus is not None and (barred == lies or (barred == green and self._brutus_bars)):
            if ball not in finishes:
                return 0
            away = self.faces_to_leave(brutus, (lies, green), (ball, *taken))
            return with_two_moves(away, finishes[ball])
        throws = with_one_move(finishes.get(ball, 0))
        for field, more in self._stopovers(ball, hole, lawn):
            if field not in taken and coaster_of[field] != barred:
                throws |= more
        reach = self._reach(ball)
        if helped in reach and helped != barred:  # Olivia carries the ball, and it goes on from there.
            onward = 0
            for field, faces in self._tee_offs(helped, hole, lawn):
                if field not in taken:
                    onward |= faces
            if onward:
                throws |= with_two_moves(self.faces_to(ball, helped, taken), onward)
        if green in reach and green != barred:  # Olivia goes to the green, and the ball follows.
            for field, faces in self._reach(olivia).get(green, ())[:ROOMY]:
                if field != ball and field not in others:
                    throws |= with_two_moves(faces, self.faces_to(ball, green, (field, *others)))
        return throws

    def by_itself(self, ball: int, hole: int) -> int:
        """The throws that hole the ball on an empty course."""
        throws = with_one_move(self._finishes(hole, None).get(ball, 0))
        for _field, more in self._stopovers(ball, hole, None):
            throws |= more
        return throws

    def in_one_move(self, ball: int, hole: int, olivia: int) -> int:
        """The throws that hole the ball with a single move, if nobody is in the way."""
        green = self.course.coaster_of[hole]
        lawn = self._free_grass(green, (olivia,)) if self.course.coaster_of[olivia] == green else None
        return with_one_move(self._finishes(hole, lawn).get(ball, 0))

    def faces_to(self, origin: int, coaster: int, taken: Balls = ()) -> int:
        """The faces that take a figure to a free field of this coaster."""
        found = 0
        for field, faces in self._reach(origin).get(coaster, ()):
            if field not in taken:
                found |= faces
        return found

    def faces_to_leave(self, origin: int, coasters: tuple[int, ...], taken: Balls = ()) -> int:
        """The faces that take a figure to a free field on none of these coasters."""
        found, coaster_of = 0, self.course.coaster_of
        for field, faces in self.landings(origin).items():
            if coaster_of[field] not in coasters and field not in taken:
                found |= faces
        return found

    def moves_apart(self, field: int, other: int) -> float:
        """The distance in longest strokes, which guides a ball that is far from the hole."""
        (x, y), (other_x, other_y) = self.course.cell(field), self.course.cell(other)
        return (abs(x - other_x) + abs(y - other_y)) / max(FACES)

    def _free_grass(self, coaster: int, taken: Balls) -> Fields:
        grass = self._grass[coaster]
        return grass if len(grass) > ROOMY else grass.difference(taken)

    def _find_tee_offs(self, coaster: int, hole: int, lawn: Fields | None) -> list[tuple[int, int]]:
        """The fields of a coaster from which one move holes the ball, and the faces that do it."""
        finishes, by_faces = self._finishes(hole, lawn), dict[int, list[int]]()
        for field in self._grass[coaster].intersection(finishes):
            by_faces.setdefault(finishes[field], []).append(field)
        # Of the fields that offer the same, it is enough to know one that is free.
        return [(field, faces) for faces, fields in by_faces.items() for field in fields[: len(SEATS) + 1]]

    def _find_finishes(self, hole: int, lawn: Fields | None) -> dict[int, int]:
        """For each field, the faces that take a ball from there to the hole or the lawn in one move."""
        course, goals = self.course, {hole, *(lawn or ())}
        goals.update([it for it in self._caddies if not all(map(goals.isdisjoint, course.rays[it]))])
        finishes: dict[int, int] = {}
        for goal in goals:
            for ray in course.rays[goal]:
                for face, field in zip(FACES, ray, strict=False):
                    finishes[field] = finishes.get(field, 0) | 1 << face
        return finishes

    def _find_stopovers(self, ball: int, hole: int, lawn: Fields | None) -> list[tuple[int, int]]:
        """The fields by way of which two moves hole the ball, with the throws that do it."""
        finishes, landings = self._finishes(hole, lawn), self.landings(ball)
        return [(it, with_two_moves(faces, finishes[it])) for it, faces in landings.items() if it in finishes]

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

    def _find_reach(self, origin: int) -> dict[int, list[tuple[int, int]]]:
        """The landings by coaster."""
        reach: dict[int, list[tuple[int, int]]] = {}
        for field, faces in self.landings(origin).items():
            reach.setdefault(self.course.coaster_of[field], []).append((field, faces))
        return reach

    def _find_throws_to_coasters(self, origin: int) -> dict[int, int]:
        """For each coaster, the throws that take a figure there in one move or two."""
        throws = {coaster: with_one_move(self.faces_to(origin, coaster)) for coaster in self._reach(origin)}
        for ray in self.course.rays[origin]:
            for face, field in zip(FACES, ray, strict=False):
                if field in self.course.common:
                    for coaster in self._reach(field):
                        onward = with_two_moves(1 << face, self.faces_to(field, coaster))
                        throws[coaster] = throws.get(coaster, 0) | onward
        return throws


@lru_cache(maxsize=2)
def odds_on(course: Course, brutus_bars: bool) -> Odds:
    return Odds(course, brutus_bars=brutus_bars)
