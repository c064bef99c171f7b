"""Validates a Popeye board. A game must be able to end however its coasters are laid.

A move goes up to 6 fields along a row or column, over anything. So it takes as many blocked fields to cut a
course in two as a corner has fields within reach: 12 where both sides are 7 or more. Only 11 can be blocked
for good, by the six greens, the tee and four balls that Brutus holds. A caddy blocks nothing: it passes a
figure on. So on such a course Brutus can always be sent away, and every ball can get to every green.

With a side of 6, a corner has only 10 or 11 fields within reach. Cutting off more than one field still takes
14, so it is enough that the greens and the tee cannot all lie in line with one field. Narrower courses are
always refused.

A mistake's squares are fields, counted from 0 row by row within each coaster, and coaster by coaster. The
caddy coasters come last.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.board_files.grid import check_size
from game.board_files.mistakes import BoardMistake, Clash, Location
from game.engine.actions import FACES
from game.engine.rules import SEATS
from game.games.popeye.board import (
    BRUTUS_MARK,
    CADDY,
    COMMON,
    OLIVIA_MARK,
    TARGETS,
    TEE,
    PopeyeBoard,
    Rows,
    is_blank,
)
from game.i18n import _
from game.yaml_files.mistakes import excerpt

NUMBER_RANGES = {"across": (2, 30), "down": (2, 30), "balls": (1, 30)}
NARROWEST = 6
FIELDS_FOR_A_CADDY = 9
"""Caddies are limited because a figure cannot stay on one, and the rides between them multiply."""

_NEEDED_ONCE = TEE + TARGETS + OLIVIA_MARK + BRUTUS_MARK
_ALLOWED_MARKS = {"coasters": COMMON + _NEEDED_ONCE, "caddy_coasters": COMMON + CADDY}


class _CoasterToCheck(NamedTuple):
    rows: Rows
    location: Location
    fields: dict[int, str]
    """The mark on each of its fields."""
    allowed: str

    @property
    def unknown_marks(self) -> str:
        return "".join(sorted(set(self.fields.values()) - set(self.allowed)))

    @property
    def is_square(self) -> bool:
        return bool(self.rows) and all(len(row) == len(self.rows) for row in self.rows)

    @property
    def is_well_formed(self) -> bool:
        return self.is_square and not self.unknown_marks


def validate(board: PopeyeBoard) -> Iterator[BoardMistake]:
    wrong_numbers = list(_check_numbers(board))
    yield from wrong_numbers
    everything = _numbered_coasters(board)
    coasters, spare = everything[: len(board.coasters)], everything[len(board.coasters) :]
    for coaster in spare + coasters:
        yield from _check_coaster(coaster)
    if not coasters:
        cause, fix = _("There are no coasters."), _("Begin with a copy of a file that works.")
        yield BoardMistake(cause, fix, ("coasters",))
        return
    yield from _check_marks(coasters)
    sizes = Counter(len(it.rows) for it in everything if it.is_well_formed)
    size = max(sizes, key=sizes.__getitem__, default=0)
    for coaster in everything:
        if coaster.is_well_formed and len(coaster.rows) != size:
            cause, fix = (
                _("This coaster differs in size from the others."),
                _("Make it {size} by {size} squares."),
            )
            yield BoardMistake(cause, fix.format(size=size), coaster.location, tuple(coaster.fields))
    if any(mistake.location != ("balls",) for mistake in wrong_numbers):
        return
    if len(coasters) != board.across * board.down:
        cause = _("The number of coasters is {found}, and the course needs {wanted}.")
        yield BoardMistake(
            cause.format(found=len(coasters), wanted=board.across * board.down),
            _("Add or remove coasters, or change “across” and “down”."),
            ("coasters",),
        )
    elif all(it.is_well_formed and len(it.rows) == size for it in coasters):
        yield from _check_course(board, coasters)
        yield from _check_caddies(board, spare)


def _numbered_coasters(board: PopeyeBoard) -> list[_CoasterToCheck]:
    coasters, first = [], 0
    for key, listed in (("coasters", board.coasters), ("caddy_coasters", board.caddy_coasters)):
        for index, rows in enumerate(listed):
            fields = dict(enumerate("".join(rows), first))
            coasters.append(_CoasterToCheck(rows, (key, index), fields, _ALLOWED_MARKS[key]))
            first += len(fields)
    return coasters


def _fields_with(marks: str, coasters: Sequence[_CoasterToCheck]) -> tuple[int, ...]:
    return tuple(field for coaster in coasters for field, mark in coaster.fields.items() if mark in marks)


def _check_numbers(board: PopeyeBoard) -> Iterator[BoardMistake]:
    for key, number in (("across", board.across), ("down", board.down), ("balls", board.balls)):
        lowest, highest = NUMBER_RANGES[key]
        if not lowest <= number <= highest:
            yield BoardMistake(
                _("“{text}” does not fit here.").format(text=number),
                _("Write a whole number from {lowest} to {highest}.").format(lowest=lowest, highest=highest),
                (key,),
            )


def _check_coaster(coaster: _CoasterToCheck) -> Iterator[BoardMistake]:
    if unknown := coaster.unknown_marks:
        yield BoardMistake(
            _("“{text}” is not known on this coaster.").format(text=excerpt(" ".join(unknown))),
            _("Use one of these: {words}.").format(words=", ".join(f"“{mark}”" for mark in coaster.allowed)),
            coaster.location,
            tuple(field for field, mark in coaster.fields.items() if mark not in coaster.allowed),
        )
    if not coaster.is_square:
        cause, fix = _("This coaster is not square."), _("Give it as many rows as each row has marks.")
        yield BoardMistake(cause, fix, coaster.location, tuple(coaster.fields))


def _check_marks(coasters: list[_CoasterToCheck]) -> Iterator[BoardMistake]:
    # A mark that seems to be missing may only be mistyped.
    are_all_known = all(it.fields and not it.unknown_marks for it in coasters)
    for mark in _NEEDED_ONCE:
        holders = [it for it in coasters for _field in _fields_with(mark, [it])[:2]]
        if not holders and are_all_known:
            fix = _("Put “{mark}” on one of the coasters.").format(mark=mark)
            yield BoardMistake(_missing(mark), fix, ("coasters",))
        fields = _fields_with(mark, coasters)
        for again in holders[1:]:
            in_file = _("“{mark}” is already on the coaster in line {line}.")
            yield BoardMistake(
                _("“{key}” is given twice.").format(key=mark),
                _("Replace one of the two."),
                again.location,
                fields,
                Clash(holders[0].location, in_file.format(mark=mark, line="{line}")),
            )


def _missing(mark: str) -> str:
    if mark in TARGETS:
        return _("Hole {number} is missing.").format(number=mark)
    return {
        TEE: _("The tee is missing."),
        OLIVIA_MARK: _("Olivia is missing."),
        BRUTUS_MARK: _("Brutus is missing."),
    }[mark]


def _check_course(board: PopeyeBoard, coasters: list[_CoasterToCheck]) -> Iterator[BoardMistake]:
    size = board.coaster_size
    if too_large := check_size(len(coasters) * size**2, (), ("coasters",)):
        yield too_large
    elif min(board.across, board.down) * size < NARROWEST:
        yield BoardMistake(
            _("The course is so narrow that a hole could be out of reach, and the game might never end."),
            _("Make it at least {size} by {size} squares.").format(size=NARROWEST),
            ("coasters",),
        )
    elif _has_no_mark_twice(coasters) and can_shut_in(board.coasters, board.across, board.down):
        yield BoardMistake(
            _("Holes and tee could be laid so as to shut a piece in, and the game might never end."),
            _(
                "Put fewer of them on one coaster, or make the course at least {size} by {size} squares."
            ).format(size=NARROWEST + 1),
            ("coasters",),
            _fields_with(TARGETS + TEE, coasters),
        )


def _has_no_mark_twice(coasters: list[_CoasterToCheck]) -> bool:
    return all(len(_fields_with(mark, coasters)) <= 1 for mark in _NEEDED_ONCE)


def _check_caddies(board: PopeyeBoard, spare: list[_CoasterToCheck]) -> Iterator[BoardMistake]:
    blanks = sum(map(is_blank, board.coasters))
    if len(spare) > blanks:
        yield BoardMistake(
            _("Each coaster with a cart needs a blank one to replace."),
            _("Remove a coaster with a cart, or move the marks of a coaster to another."),
            ("caddy_coasters",),
            tuple(field for coaster in spare[blanks:] for field in coaster.fields),
        )
    most = len(board.coasters) * board.coaster_size**2 // FIELDS_FOR_A_CADDY
    if len(caddies := _fields_with(CADDY, spare)) > most:
        yield BoardMistake(
            _("There are so many carts that a ride might find no place to end."),
            _("Use at most {count}.").format(count=most),
            ("caddy_coasters",),
            caddies,
        )


def can_shut_in(coasters: Sequence[Rows], across: int, down: int) -> bool:
    """Whether some laying might leave a field with no way in or out. In doubt the answer is yes."""
    size = len(coasters[0])
    within_reach = sum(min(side * size - 1, max(FACES)) for side in (across, down))
    in_line = [_blocked_in_a_line(rows) for rows in coasters]
    for index, own in enumerate(coasters):
        # A field's row and column both cross its own coaster; each other coaster meets at most one of them.
        others = sorted(in_line[:index] + in_line[index + 1 :], reverse=True)[: across + down - 2]
        if _blocked_in_a_cross(own) + sum(others) + len(SEATS) >= within_reach:
            return True
    return False


@lru_cache(maxsize=256)  # The editor checks after each change, which leaves most coasters as they were.
def _blocked_in_a_line(coaster: Rows) -> int:
    return max(map(_blocked, (*coaster, *_columns(coaster))))


@lru_cache(maxsize=256)
def _blocked_in_a_cross(coaster: Rows) -> int:
    """The most greens and tees that share a row or column with one field, apart from itself."""
    return max(
        _blocked(row) + _blocked(column) - 2 * _blocked(row[x])
        for row in coaster
        for x, column in enumerate(_columns(coaster))
    )


def _columns(coaster: Rows) -> Rows:
    return tuple(map("".join, zip(*coaster, strict=True)))


def _blocked(marks: str) -> int:
    return sum(mark in TARGETS + TEE for mark in marks)
