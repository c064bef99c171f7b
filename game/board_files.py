"""Reads a board file of any game: the lines that all have in common, then the game's own."""

from functools import cache
from pathlib import Path

from game.catalogue import GAMES
from game.definition import Board, Game
from game.files.document import Entry, Fields, Unreadable, carry_on, read_document
from game.files.words import bare
from game.i18n import N_, _
from game.resources import shipped

FORMAT = 1
LONGEST_NAME = 40
SHIPPED_NAMES = (N_("Classic"), N_("Bedtime"), N_("Butterfly"), N_("Snail"), N_("Promenade"))
"""The names in `boards/`, so that they get translated."""
_COMMON_KEYS = ("format", "game", "name")


def read_board(path: Path, expected: Game | None = None) -> tuple[Game, Board]:
    """The board in a file, and the game that it is for. Raises BadFile."""
    return read_document(path, lambda root: _understand(root, expected))


@cache
def classic_board(game: Game) -> Board:
    return read_board(shipped("boards") / f"{game.name}.yaml", game)[1]


def shipped_paths(game: Game) -> list[Path]:
    """The classic board first."""
    folder = shipped("boards")
    return [folder / f"{game.name}.yaml", *sorted(folder.glob(f"{game.name}-*.yaml"))]


@cache
def _shipped_board(path: Path) -> Board:
    return read_board(path)[1]


def title_of(game: Game, board: Board) -> str:
    """Only our own boards' names are translated."""
    is_shipped = any(_shipped_board(path) == board for path in shipped_paths(game))
    return _(board.name) if is_shipped else board.name


def _understand(root: Entry, expected: Game | None) -> tuple[Game, Board]:
    head = Fields()
    for key, value in root.pairs():
        with carry_on():
            head.setdefault(bare(key.text()), value)
    version = FORMAT
    with carry_on():
        version = head["format"].number(1, 999)
    if version > FORMAT:
        head["format"].mistakes.clear()  # What looks wrong to this version may be right.
        head["format"].refuse(_("This board needs a newer Kitchen Table."), _("Update the program."))
    game = _game_of(root, head)
    if expected and game is not expected:
        head.get("game", root).refuse(
            _("This board is for {found}, not for {wanted}.").format(found=game.name, wanted=expected.name),
            _("Choose another board or the other game."),
        )
    board_format = game.board_format()
    fields = root.fields([*_COMMON_KEYS, *board_format.required_keys], board_format.optional_keys)
    name = ""
    with carry_on():
        name = fields["name"].title(LONGEST_NAME)
    return game, board_format.read(name, fields)


def _game_of(root: Entry, head: Fields) -> Game:
    """The game that the file names. If that fails its keys may tell, so that the rest is still checked."""
    fitting = [
        game for game in GAMES.values() if all(bare(key) in head for key in game.board_format().required_keys)
    ]
    named = None
    with carry_on():
        named = GAMES[head["game"].keyword(GAMES)]
    if named and (named in fitting or not fitting):
        return named
    if named:
        head["game"].complain(
            _("The other lines are those of another game."),
            _("Did you mean “{word}”?").format(word=fitting[0].name),
        )
    if fitting:
        return fitting[0]
    if "game" not in head:
        root.complain(
            _("“{key}” is missing.").format(key="game"),
            _("Use one of these: {words}.").format(words=", ".join(f"“game: {name}”" for name in GAMES)),
        )
    raise Unreadable
