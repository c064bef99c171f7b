"""The laid-out course. A field is a number, counted row by row from the top left."""

from functools import lru_cache

from game.games.popeye.board import BRUTUS_MARK, CADDY, COMMON, OLIVIA_MARK, TARGETS, TEE, Rows


class Course:
    def __init__(self, rows: Rows, coaster_size: int) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.marks = "".join(rows)
        fields = range(len(self.marks))
        self.tee = self.marks.index(TEE)
        self.targets = {int(mark): field for field, mark in enumerate(self.marks) if mark in TARGETS}
        self.caddies = frozenset(field for field in fields if self.marks[field] == CADDY)
        self.common = frozenset(
            field for field in fields if self.marks[field] in (COMMON, OLIVIA_MARK, BRUTUS_MARK)
        )
        across = self.width // coaster_size
        self.coaster_of = [y // coaster_size * across + x // coaster_size for x, y in map(self.cell, fields)]
        self.coaster_fields: dict[int, list[int]] = {}
        for field in fields:
            self.coaster_fields.setdefault(self.coaster_of[field], []).append(field)
        self.rays = [self._rays(field) for field in fields]
        """From each field, the fields in a straight line to each of the four edges, nearest first."""

    def cell(self, field: int) -> tuple[int, int]:
        """Column and row."""
        return field % self.width, field // self.width

    def _rays(self, field: int) -> tuple[range, ...]:
        row_start = field - field % self.width
        return (
            range(field - self.width, -1, -self.width),
            range(field + 1, row_start + self.width),
            range(field + self.width, len(self.marks), self.width),
            range(field - 1, row_start - 1, -1),
        )


@lru_cache(maxsize=8)
def course_of(rows: Rows, coaster_size: int) -> Course:
    return Course(rows, coaster_size)
