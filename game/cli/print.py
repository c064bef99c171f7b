"""`kitchen-table print`: a board as a print-and-play set, or as a picture."""

import errno
import os
from argparse import Namespace
from pathlib import Path

from game import i18n
from game.board_files import read_board
from game.cli.output import Failure
from game.i18n import _
from game.printing.files import TooLarge, pdf_set, png_picture
from game.store.disk import write_whole


def run(options: Namespace) -> None:
    i18n.set_language(getattr(options, "language", None) or i18n.system_language())
    game, board = read_board(options.file)
    out: Path = options.out
    try:
        content = (
            png_picture(game, board) if out.suffix.lower() == ".png" else pdf_set(game, board, options.paper)
        )
    except TooLarge as error:
        raise Failure(f"{options.file}: {error}") from error
    try:
        _write(Path(os.path.realpath(out)), content)
    except OSError as error:
        raise Failure(
            _("{path}: The file cannot be written: {cause}.").format(path=out, cause=error.strerror)
        ) from error
    print(out)


def _write(path: Path, content: bytes) -> None:
    """`write_whole` alone would make a mistyped folder, and replace a file that is write-protected."""
    if not path.parent.is_dir():
        raise OSError(errno.ENOENT, _("there is no such folder"))
    if path.exists() and not path.is_file():
        raise OSError(errno.EEXIST, _("a folder or a device has that name"))
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, _("it is write-protected"))
    write_whole(path, content)
