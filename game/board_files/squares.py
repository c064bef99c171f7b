"""Parses and validates the numbers by which a board refers to the squares of its main track."""

from collections.abc import Iterator

from game.board_files.fields import BoardFields
from game.board_files.grid import MOST_SQUARES
from game.board_files.mistakes import BoardMistake, Clash, Location
from game.i18n import _
from game.yaml_files.document import Entry

NO_SQUARE = -1
"""The placeholder for a square's number that could not be parsed."""


class SquareNumbers:
    """The numbers of a main track's squares, and which part of the board uses each."""

    def __init__(self, count: int) -> None:
        """A `count` of 0 means that the track has a mistake of its own, so any number may be right."""
        self._last = count - 1 if count else MOST_SQUARES
        self.users: dict[int, Location] = {}

    def __contains__(self, square: int) -> bool:
        return 0 <= square <= self._last

    def parse(self, entry: Entry) -> int:
        """A number beyond the last square is returned too, because validation explains it better."""
        text = entry.text()
        if text.isascii() and text.isdigit() and len(text) < 9:
            return int(text)
        return entry.number(0, self._last)

    def parse_list(self, fields: BoardFields, listed: Entry, location: Location) -> tuple[int, ...]:
        """The numbers in a list. Each is recorded as the part `(*location, index)`."""
        entries = listed.items()
        squares = [NO_SQUARE] * len(entries)
        for index, entry in enumerate(entries):
            with fields.part(*location, index, entry=entry):
                squares[index] = self.parse(entry)
        return tuple(squares)

    def off_board(self, square: int, location: Location) -> BoardMistake:
        return BoardMistake(
            _("Square {square} cannot be reached: it is not on the board.").format(square=square),
            _("The last square is {last}.").format(last=self._last),
            location,
        )

    def use(self, square: int, location: Location) -> Iterator[BoardMistake]:
        """Give a square to the part at `location`. Yields a mistake if it is off the board or in use."""
        if square not in self:
            yield self.off_board(square, location)
        elif square in self.users:
            in_file = _("Square {square} is already used in line {line}.")
            yield BoardMistake(
                _("Square {square} is used twice.").format(square=square),
                _("Choose another square."),
                location,
                (square,),
                Clash(self.users[square], in_file.format(square=square, line="{line}")),
            )
        else:
            self.users[square] = location
