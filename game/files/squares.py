"""The numbers by which a board file points at squares."""

from game.files.document import Entry
from game.files.ways import MOST_SQUARES
from game.i18n import _


class Squares:
    """Hands out the squares of a track, each for one purpose."""

    def __init__(self, count: int | None) -> None:
        """Without a `count`, because the track has a mistake of its own, any number may be right."""
        self.last = None if count is None else count - 1
        self.used: dict[int, Entry] = {}

    def number(self, entry: Entry) -> int:
        last, text = MOST_SQUARES if self.last is None else self.last, entry.text()
        if text.isascii() and text.isdigit() and len(text) < 9 and int(text) > last:
            entry.refuse(
                _("Square {square} cannot be reached: it is not on the board.").format(square=int(text)),
                _("The last square is {last}.").format(last=last),
            )
        return entry.number(0, last)

    def use(self, entry: Entry, square: int | None = None) -> int:
        """Take the square that `entry` names, or another `square` on its behalf."""
        square = self.number(entry) if square is None else square
        if square in self.used:
            earlier, later = sorted((self.used[square], entry), key=lambda it: it.line)
            later.complain(
                _("Square {square} is already used in line {line}.").format(square=square, line=earlier.line),
                _("Choose another square."),
            )
        self.used.setdefault(square, entry)
        return square
