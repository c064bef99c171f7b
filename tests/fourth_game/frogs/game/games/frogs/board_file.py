"""A pond's lines in a board file."""

from game.definition import BoardFormat
from game.files.document import Fields
from game.games.frogs.rules import Pond


def _read(name: str, fields: Fields) -> Pond:
    far_bank = fields["far_bank"].number(2, 30)
    return Pond(name, far_bank, tuple(gap.number(1, far_bank - 1) for gap in fields.items_of("gaps")))


BOARD_FORMAT = BoardFormat(required_keys=("far_bank", "gaps"), read=_read)
