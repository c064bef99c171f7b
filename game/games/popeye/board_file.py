"""Reads the lines of a Popeye board file."""

import re
from collections import Counter
from typing import NamedTuple

from game.definition import BoardFormat
from game.files.document import Entry, Fields, Unreadable, carry_on
from game.files.mistakes import excerpt
from game.files.ways import MOST_SQUARES, too_many_squares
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
from game.games.popeye.checks import FIELDS_FOR_A_CADDY, NARROWEST, can_shut_in
from game.i18n import _

MOST_IN_A_ROW = 30
MOST_BALLS = 30
_NEEDED_ONCE = TEE + TARGETS + OLIVIA_MARK + BRUTUS_MARK
_COMMENT = re.compile(r"(?:^# | #).*", re.MULTILINE)


class _Coaster(NamedTuple):
    rows: Rows
    """Empty if they cannot be read."""
    entry: Entry
    is_sound: bool


def read(name: str, fields: Fields) -> PopeyeBoard:
    across, down = (_number(fields, key, 2, MOST_IN_A_ROW) for key in ("across", "down"))
    balls = _number(fields, "balls", 1, MOST_BALLS)
    spare = [_read_coaster(entry, COMMON + CADDY) for entry in fields.items_of("caddy_coasters")]
    listed = fields["coasters"]
    coasters = [_read_coaster(entry, COMMON + _NEEDED_ONCE) for entry in listed.items()]
    if not coasters:
        listed.refuse(_("There are no coasters."), _("Begin with a copy of a file that works."))
    _check_marks(listed, coasters)
    size = _usual_size(coasters + spare)
    if across and down and len(coasters) != across * down:
        listed.complain(
            _("The number of coasters is {found}, and the course needs {wanted}.").format(
                found=len(coasters), wanted=across * down
            ),
            _("Add or remove coasters, or change “across” and “down”."),
        )
    board = PopeyeBoard(
        name, across, down, balls, tuple(it.rows for it in coasters), tuple(it.rows for it in spare)
    )
    if all(it.is_sound and len(it.rows) == size for it in coasters) and len(coasters) == across * down:
        _check_course(board, listed)
        if spare:
            _check_caddies(board, fields["caddy_coasters"])
    return board


def summary(board: PopeyeBoard) -> dict[str, int | str]:
    size = board.coaster_size
    return {
        _("Coasters"): f"{board.across} × {board.down}",
        _("Fields"): f"{board.across * size} × {board.down * size}",
        _("Balls for each player"): board.balls,
        _("Caddy coasters"): len(board.caddy_coasters),
    }


def _number(fields: Fields, key: str, lowest: int, highest: int) -> int:
    """0 if it cannot be read."""
    with carry_on():
        return fields[key].number(lowest, highest)
    return 0


def _read_coaster(entry: Entry, allowed: str) -> _Coaster:
    try:
        rows = tuple(row for part in entry.items() for row in _rows_of(part.text()))
    except Unreadable:
        return _Coaster((), entry, is_sound=False)
    strange = sorted(set("".join(rows)) - set(allowed))
    if strange:
        entry.complain(
            _("“{text}” is not known on this coaster.").format(text=excerpt(" ".join(strange))),
            _("Use one of these: {words}.").format(words=", ".join(f"“{mark}”" for mark in allowed)),
        )
    is_square = bool(rows) and all(len(row) == len(rows) for row in rows)
    if not is_square:
        entry.complain(_("This coaster is not square."), _("Give it as many rows as each row has marks."))
    return _Coaster(rows, entry, is_square and not strange)


def _rows_of(text: str) -> list[str]:
    # In a block of rows YAML leaves comments in, and word processors make one sign of three dots.
    text = _COMMENT.sub("", text).upper().replace("…", COMMON * 3)
    # Rows on lines of their own may have spaces between their marks; on one line, spaces part the rows.
    return (text.replace(" ", "") if "\n" in text else text).split()


def _usual_size(coasters: list[_Coaster]) -> int:
    sound = [it for it in coasters if it.is_sound]
    sizes = Counter(len(it.rows) for it in sound)
    usual = max(sizes, key=sizes.__getitem__, default=0)
    for coaster in sound:
        if len(coaster.rows) != usual:
            coaster.entry.complain(
                _("This coaster differs in size from the others."),
                _("Make it {size} by {size} fields.").format(size=usual),
            )
    return usual


def _check_marks(listed: Entry, coasters: list[_Coaster]) -> None:
    marks = ["".join(it.rows) for it in coasters]
    # A mark that seems to be missing may only be mistyped.
    are_all_read = all(it and set(it) <= set(COMMON + _NEEDED_ONCE) for it in marks)
    for mark in _NEEDED_ONCE:
        holders = [
            it for it, own in zip(coasters, marks, strict=True) for _ in range(min(own.count(mark), 2))
        ]
        if not holders and are_all_read:
            listed.complain(_missing(mark), _("Put “{mark}” on one of the coasters.").format(mark=mark))
        for again in holders[1:]:
            again.entry.complain(
                _("“{mark}” is already on the coaster in line {line}.").format(
                    mark=mark, line=holders[0].entry.line
                ),
                _("Replace one of the two."),
            )


def _missing(mark: str) -> str:
    if mark in TARGETS:
        return _("Target {number} is missing.").format(number=mark)
    return {
        TEE: _("The tee is missing."),
        OLIVIA_MARK: _("Olivia is missing."),
        BRUTUS_MARK: _("Brutus is missing."),
    }[mark]


def _check_course(board: PopeyeBoard, listed: Entry) -> None:
    size = board.coaster_size
    if len(board.coasters) * size**2 > MOST_SQUARES:
        listed.mistakes.append(too_many_squares(listed.line))
    elif min(board.across, board.down) * size < NARROWEST:
        listed.complain(
            _("The course is so narrow that a target could be out of reach, and the game might never end."),
            _("Make it at least {size} by {size} fields.").format(size=NARROWEST),
        )
    elif _has_no_mark_twice(board) and can_shut_in(board.coasters, board.across, board.down):
        listed.complain(
            _("Targets and tee could be laid so as to shut a figure in, and the game might never end."),
            _(
                "Put fewer of them on one coaster, or make the course at least {size} by {size} fields."
            ).format(size=NARROWEST + 1),
        )


def _has_no_mark_twice(board: PopeyeBoard) -> bool:
    marks = "".join(map("".join, board.coasters))
    return all(marks.count(mark) <= 1 for mark in _NEEDED_ONCE)


def _check_caddies(board: PopeyeBoard, listed: Entry) -> None:
    if len(board.caddy_coasters) > sum(map(is_blank, board.coasters)):
        listed.complain(
            _("Each caddy coaster needs a blank one to replace."),
            _("Remove a caddy coaster, or move the marks of a coaster to another."),
        )
    most = len(board.coasters) * board.coaster_size**2 // FIELDS_FOR_A_CADDY
    if "".join(map("".join, board.caddy_coasters)).count(CADDY) > most:
        listed.complain(
            _("There are so many caddies that a ride might find no place to end."),
            _("Use at most {count}.").format(count=most),
        )


BOARD_FORMAT = BoardFormat(
    required_keys=("across", "down", "balls", "coasters"),
    optional_keys=("caddy_coasters",),
    read=read,
    summary=summary,
)
