"""Reads a board file of any game: the lines that all have in common, then the game's own."""

from functools import cache
from pathlib import Path

from game.catalogue import GAMES, room
from game.definition import Board, Game
from game.files.document import Entry, carry_on, read_document
from game.i18n import _
from game.resources import shipped

FORMAT = 1
_COMMON_KEYS = ("format", "game", "name")


def read_board(path: Path, expected: Game | None = None) -> tuple[Game, Board]:
    """The board in a file, and the game that it is for. Raises BadFile."""
    return read_document(path, lambda root: _understand(root, expected))


@cache
def classic_board(game: Game) -> Board:
    return read_board(shipped("boards") / f"{game.name}.yaml", game)[1]


def _understand(root: Entry, expected: Game | None) -> tuple[Game, Board]:
    head = {key.text().lower(): value for key, value in root.pairs()}
    if "format" in head and head["format"].number(1, 999) > FORMAT:
        head["format"].refuse(_("This board needs a newer Kitchen Table."), _("Update the program."))
    if "game" not in head:
        root.refuse(
            _("“{key}” is missing.").format(key="game"),
            _("Use one of these: {words}.").format(words=", ".join(GAMES)),
        )
    game = GAMES[head["game"].keyword(GAMES)]
    if expected and game is not expected:
        head["game"].refuse(
            _("This board is for {found}, not for {wanted}.").format(found=game.name, wanted=expected.name),
            _("Choose another board or the other game."),
        )
    reader = room(game, "board_file")
    fields = root.fields([*_COMMON_KEYS, *reader.REQUIRED_KEYS], reader.OPTIONAL_KEYS)
    name = ""
    with carry_on():
        name = fields["name"].text()
    return game, reader.read(name, fields)
