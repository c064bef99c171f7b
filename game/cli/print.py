"""`kitchen-table print`: a board as a print-and-play set, or as a picture."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from game import i18n
from game.board_files.read_write import read_board
from game.cli.out_file import unwritable, write_obstacle
from game.cli.output import Failure
from game.games.catalogue import GAMES
from game.i18n import _
from game.i18n.letters import letters_of
from game.printing.files import TooLarge, pdf_set, png_picture
from game.printing.paper import system_paper
from game.storage.disk import write_whole
from game.ui import text


def run(options: Namespace) -> None:
    i18n.set_language(getattr(options, "language", None) or i18n.system_language())
    game, board = read_board(options.file, GAMES)
    out: Path = options.out
    target = Path(os.path.realpath(out))  # Write to a symbolic link's target, and keep the link.
    try:
        if obstacle := write_obstacle(target):
            raise unwritable(out, obstacle)
        is_picture = out.suffix.lower() == ".png"
        if is_picture:
            content = png_picture(game, board, colour_in=options.colour_in)
        else:
            content = pdf_set(game, board, options.paper or system_paper(), colour_in=options.colour_in)
        write_whole(target, content)
    except TooLarge as error:
        raise Failure(f"{options.file}: {error}") from error
    except OSError as error:
        raise unwritable(out, f"{error.strerror}.") from error
    if not is_picture and not all(map(text.can_show, letters_of(board.name))):
        warning = _(
            "This computer has no font for some letters of the board's name. They are printed as “?”."
        )
        print(f"{options.file}: {warning}", file=sys.stderr)
    print(out)
