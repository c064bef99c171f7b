"""A pond's lines in a board file."""

from game.board_files.fields import BoardFields
from game.engine.definition import BoardFormat
from game.games.frogs.rules import Pond


def _parse(name: str, fields: BoardFields) -> Pond:
    far_bank = fields["far_bank"].number(2, 30)
    return Pond(name, far_bank, tuple(gap.number(1, far_bank - 1) for gap in fields["gaps"].items()))


def _write(pond: Pond) -> str:
    return f"far_bank: {pond.far_bank}\ngaps: {list(pond.gaps)}\n"


BOARD_FORMAT = BoardFormat(required_keys=("far_bank", "gaps"), parse=_parse, write=_write)
