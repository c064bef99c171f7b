"""Reads, validates and writes the boards of any game, through that game's `BoardFormat`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from game.board_files.fields import BoardFields
from game.board_files.mistakes import BoardMistake
from game.engine.definition import Board, Game
from game.i18n import _
from game.system.resources import shipped
from game.yaml_files.document import Entry, Fields, Unreadable, read_document, skip_if_unreadable
from game.yaml_files.titles import title_problem, write_title
from game.yaml_files.words import normalise_word

FORMAT = 1
LONGEST_NAME = 40
WIDEST_TO_SEE = 30
"""In squares. On the smallest screen, each is then about 15 pixels wide."""
_COMMON_KEYS = ("format", "game", "name")


def read_board(path: Path, games: Mapping[str, Game], expected: Game | None = None) -> tuple[Game, Board]:
    """Parse and validate a board for one of these games. Return the game and the board. Raises BadFile."""
    return read_document(path, lambda root: _parse_and_validate(root, games, expected))


def validate_board(game: Game, board: Board) -> list[BoardMistake]:
    """The mistakes of a board in memory, which may be unfinished. It can be played if there are none."""
    problem = title_problem(board.name, LONGEST_NAME)
    in_name = [BoardMistake(*problem, location=("name",))] if problem else []
    return [*in_name, *game.logic.board_format.validate(board)]


def size_warning(game: Game, board: Board) -> str | None:
    """For a valid board whose squares would be too small to see. It can be played all the same."""
    width, height = game.logic.board_format.span(board)
    if max(width, height) <= WIDEST_TO_SEE:
        return None
    words = _(
        "This board is too large to see well on a screen: {width} × {height} squares. "
        "Up to {most} each way are fine."
    )
    return words.format(width=width, height=height, most=WIDEST_TO_SEE)


def write_board(game: Game, board: Board) -> str:
    """The text of a board file, to be saved as UTF-8. Raises ValueError if the board has mistakes.

    Reading it gives the same board, with two exceptions: a board is moved so that its square 0 lies on the
    cell (0, 0), and its name is normalised as by `normalise_title`.
    """
    if mistakes := validate_board(game, board):
        raise ValueError("\n".join(map(str, mistakes)))
    lines = [
        f"# A board for {game.title}",
        f"format: {FORMAT}",
        f"game: {game.name}",
        f"name: {write_title(board.name)}",
        "",
        game.logic.board_format.write(board).rstrip("\n"),
    ]
    return "\n".join(lines) + "\n"


def classic_board(game: Game) -> Board:
    return _shipped_board(game, shipped("boards") / f"{game.name}.yaml")


def short_board(game: Game) -> Board:
    return _shipped_board(game, short_board_path(game))


def short_board_path(game: Game) -> Path:
    return shipped("boards") / (game.short_board or f"{game.name}.yaml")


def shipped_paths(game: Game) -> list[Path]:
    """The files of the boards that come with a game. The classic board is first."""
    folder = shipped("boards")
    return [folder / f"{game.name}.yaml", *sorted(folder.glob(f"{game.name}-*.yaml"))]


@cache
def _shipped_board(game: Game, path: Path) -> Board:
    return read_board(path, {game.name: game})[1]


def is_shipped(game: Game, board: Board) -> bool:
    return any(_shipped_board(game, path) == board for path in shipped_paths(game))


def title_of(game: Game, board: Board) -> str:
    """The name to show for a board. Only the names of shipped boards are translated."""
    return _(board.name) if is_shipped(game, board) else board.name


def _parse_and_validate(root: Entry, games: Mapping[str, Game], expected: Game | None) -> tuple[Game, Board]:
    head = Fields()
    for key, value in root.pairs():
        with skip_if_unreadable():
            head.setdefault(normalise_word(key.text()), value)
    version = FORMAT
    with skip_if_unreadable():
        version = head["format"].number(1, 999)
    if version > FORMAT:
        head["format"].mistakes.clear()  # What looks wrong to this version may be right.
        head["format"].refuse(_("This board needs a newer Kitchen Table."), _("Update the program."))
    game = _game_of(root, head, games)
    if expected and game is not expected:
        head.get("game", root).refuse(
            _("This board is for {found}, not for {wanted}.").format(found=game.name, wanted=expected.name),
            _("Choose another board or the other game."),
        )
    board_format = game.logic.board_format
    fields = BoardFields(root, [*_COMMON_KEYS, *board_format.required_keys], board_format.optional_keys)
    name = ""
    with fields.part("name"):
        name = fields["name"].title(LONGEST_NAME)
    board = board_format.parse(name, fields)
    fields.report(validate_board(game, board))
    return game, board


def _game_of(root: Entry, head: Fields, games: Mapping[str, Game]) -> Game:
    """The game that the file names, or else the one whose keys it has, so that the rest is still checked."""
    fitting = [
        game
        for game in games.values()
        if all(normalise_word(key) in head for key in game.logic.board_format.required_keys)
    ]
    named = None
    with skip_if_unreadable():
        named = games[head["game"].keyword(games)]
    if named and (named in fitting or not fitting):
        return named
    if named:
        head["game"].report(
            _("The other lines are those of another game."),
            _("Did you mean “{word}”?").format(word=fitting[0].name),
        )
    if fitting:
        return fitting[0]
    if "game" not in head:
        root.report(
            _("“{key}” is missing.").format(key="game"),
            _("Use one of these: {words}.").format(words=", ".join(f"“game: {name}”" for name in games)),
        )
    raise Unreadable
