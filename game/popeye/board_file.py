"""Reads the lines of a Popeye board file."""

from game.files.document import Entry, Fields, carry_on
from game.i18n import _
from game.popeye.board import (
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

REQUIRED_KEYS = ("across", "down", "balls", "coasters")
OPTIONAL_KEYS = ("caddy_coasters",)

MOST_IN_A_ROW = 12
MOST_BALLS = 9
_NEEDED_ONCE = TEE + TARGETS + OLIVIA_MARK + BRUTUS_MARK


def read(name: str, fields: Fields) -> PopeyeBoard:
    across, down = fields["across"].number(2, MOST_IN_A_ROW), fields["down"].number(2, MOST_IN_A_ROW)
    balls = fields["balls"].number(1, MOST_BALLS)
    listed = fields["coasters"]
    coasters = _read_coasters(listed, COMMON + _NEEDED_ONCE)
    spare = _read_coasters(fields["caddy_coasters"], COMMON + CADDY) if "caddy_coasters" in fields else []
    listed.stop_if_mistaken()
    if len(coasters) != across * down:
        listed.refuse(
            _("There are {found} coasters, and the course needs {wanted}.").format(
                found=len(coasters), wanted=across * down
            ),
            _("Add or remove coasters, or change “across” and “down”."),
        )
    for rows, entry in coasters + spare:
        if len(rows) != len(coasters[0][0]):
            entry.complain(_("This coaster differs in size from the first."), _("Make them all the same."))
    marks = "".join("".join(rows) for rows, _entry in coasters)
    for mark in _NEEDED_ONCE:
        if marks.count(mark) != 1:
            listed.complain(
                _("“{mark}” must be on the coasters exactly once.").format(mark=mark), _("Add or remove it.")
            )
    if len(spare) > sum(is_blank(rows) for rows, _entry in coasters):
        fields["caddy_coasters"].complain(
            _("Each caddy coaster needs a blank one to replace."), _("Remove a caddy coaster.")
        )
    return PopeyeBoard(
        name, across, down, balls, tuple(rows for rows, _ in coasters), tuple(rows for rows, _ in spare)
    )


def _read_coasters(listed: Entry, allowed: str) -> list[tuple[Rows, Entry]]:
    coasters = []
    for entry in listed.items():
        with carry_on():
            rows = tuple(row for part in entry.items() for row in part.text().upper().split())
            if not rows or any(len(row) != len(rows) for row in rows):
                entry.refuse(_("This coaster is not square."), _("Give it as many rows as columns."))
            if strange := sorted(set("".join(rows)) - set(allowed)):
                entry.refuse(
                    _("“{text}” is not known here.").format(text=strange[0]),
                    _("Use one of these: {words}.").format(words=" ".join(allowed)),
                )
            coasters.append((rows, entry))
    return coasters
