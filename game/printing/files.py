"""The content of the two kinds of file that can be printed."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.board_files.read_write import title_of
from game.engine.definition import Board, Game
from game.i18n import _
from game.i18n.letters import isolated
from game.printing.board_sheets import add_board
from game.printing.paper import PAPERS
from game.printing.pdf import Document
from game.printing.printout import printout_of, whole_picture
from game.printing.rules_sheet import add_rules
from game.printing.sheet_layout import MOST_SHEETS, best_layout
from game.printing.token_sheets import add_tokens


class TooLarge(Exception):
    """The board would need too many sheets of paper."""


def pdf_set(game: Game, board: Board, paper: str, *, colour_in: bool = False) -> bytes:
    """The board, the tokens, the dice and the rules. Raises TooLarge."""
    with _no_window():
        printout = printout_of(game, board)
        document = Document(PAPERS[paper], isolated(title_of(game, board)), game.title, colour_in=colour_in)
        layout = best_layout(printout.size, printout.parts, document.room.size)
        if layout.sheets > MOST_SHEETS:
            cause = _("This board is too large to print. Sheets needed: {needed}; the limit is {limit}.")
            fix = _("Make it smaller, or ask for a .png picture.")
            raise TooLarge(f"{cause.format(needed=layout.sheets, limit=MOST_SHEETS)} {fix}")
        add_board(document, printout, layout)
        add_tokens(document, printout, layout.square)
        add_rules(document, printout)
        return document.content()


def png_picture(game: Game, board: Board, *, colour_in: bool = False) -> bytes:
    with _no_window():
        file = io.BytesIO()
        pygame.image.save(whole_picture(printout_of(game, board), colour_in=colour_in), file, "board.png")
        return file.getvalue()


@contextmanager
def _no_window() -> Iterator[None]:
    """Open SDL's invisible dummy display, because sprites need a display's pixel format."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    pygame.display.set_mode((1, 1), depth=32)
    try:
        yield
    finally:
        pygame.display.quit()
