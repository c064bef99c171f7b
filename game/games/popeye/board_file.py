"""Parses and writes the lines of a Popeye board file."""

import re

from game.board_files.fields import BoardFields
from game.engine.definition import BoardFormat
from game.games.popeye.board import COMMON, PopeyeBoard, Rows
from game.games.popeye.checks import NUMBER_RANGES, validate
from game.i18n import _

_COMMENT = re.compile(r"(?:^# | #).*", re.MULTILINE)


def parse(name: str, fields: BoardFields) -> PopeyeBoard:
    across, down, balls = (_parse_number(fields, key) for key in ("across", "down", "balls"))
    caddy_coasters = _parse_coasters(fields, "caddy_coasters")
    return PopeyeBoard(name, across, down, balls, _parse_coasters(fields, "coasters"), caddy_coasters)


def _parse_number(fields: BoardFields, key: str) -> int:
    """Returns 0 if the number cannot be read."""
    with fields.part(key):
        return fields[key].number(*NUMBER_RANGES[key])
    return 0


def _parse_coasters(fields: BoardFields, key: str) -> tuple[Rows, ...]:
    """A coaster that cannot be read has no rows."""
    coasters: list[Rows] = []
    with fields.part(key):
        for index, entry in enumerate(fields[key].items()):
            coasters.append(())
            with fields.part(key, index, entry=entry):
                coasters[index] = tuple(row for item in entry.items() for row in _split_rows(item.text()))
    return tuple(coasters)


def _split_rows(text: str) -> list[str]:
    # YAML keeps comments inside a block of text, and word processors turn three dots into one character.
    text = _COMMENT.sub("", text).upper().replace("…", COMMON * 3)
    # Rows on lines of their own may have spaces between their marks. On one line, spaces separate the rows.
    return (text.replace(" ", "") if "\n" in text else text).split()


def write(board: PopeyeBoard) -> str:
    lines = [
        f"across: {board.across}   # coasters in a row",
        f"down: {board.down}     # coasters in a column",
        f"balls: {board.balls}    # to be holed by each player",
        "",
        "# Before each game these are shuffled, turned and laid. Each mark is one field:",
        "#   1 to 6  a target      T  the tee      O, B  where Olivia and Brutus begin      .  grass",
        "coasters:",
        *map(_write_coaster, board.coasters),
        "",
        "# In Caddy Driver each of these takes the place of a blank coaster. C is a caddy.",
        "caddy_coasters:",
        *map(_write_coaster, board.caddy_coasters),
    ]
    return "\n".join(lines)


def _write_coaster(coaster: Rows) -> str:
    return "\n    ".join(("  - |", *coaster))


def summary(board: PopeyeBoard) -> dict[str, int | str]:
    size = board.coaster_size
    return {
        _("Coasters"): f"{board.across} × {board.down}",
        _("Squares"): f"{board.across * size} × {board.down * size}",
        _("Balls for each player"): board.balls,
        _("Coasters with carts"): len(board.caddy_coasters),
    }


BOARD_FORMAT = BoardFormat(
    required_keys=("across", "down", "balls", "coasters"),
    optional_keys=("caddy_coasters",),
    parse=parse,
    validate=validate,
    write=write,
    summary=summary,
    span=lambda board: (board.across * board.coaster_size, board.down * board.coaster_size),
)
