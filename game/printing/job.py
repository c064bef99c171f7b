"""Prints for the window. It takes seconds and much memory, so it is done in a process of its own."""

import multiprocessing
import re
import signal
import threading
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path

from game import i18n
from game.board_files.read_write import title_of
from game.engine.definition import Board
from game.games.catalogue import GAMES
from game.i18n import _
from game.printing.files import TooLarge, pdf_set, png_picture
from game.storage.disk import write_whole
from game.storage.error_log import log_exception

_SECONDS_BETWEEN_LOOKS = 0.05
_NOT_IN_FILE_NAMES = r'[<>:"/\\|?*\x00-\x1f]'


@dataclass(frozen=True)
class Order:
    game: str
    board: Board
    folder: Path
    paper: str | None
    """None asks for a picture of the board alone."""
    colour_in: bool
    language: str


class PrintJob:
    """A thread starts the process and waits for it, since a virus scanner can hold up any start."""

    def __init__(self, order: Order) -> None:
        self.outcome: Path | str | None = None
        """The file, or a sentence that says why there is none. None while the work goes on."""
        self._stopped = threading.Event()
        threading.Thread(target=self._follow, args=(order,), name="printing", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _follow(self, order: Order) -> None:
        try:
            self.outcome = self._run(order)
        except EOFError:
            self.outcome = _("Printing stopped before it was finished.")
        except OSError as error:
            self.outcome = f"{_('Printing stopped before it was finished.')} {error.strerror}."

    def _run(self, order: Order) -> Path | str | None:
        context = multiprocessing.get_context("spawn")
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(order, sender), daemon=True)
        with receiver:
            with sender:
                process.start()
            try:
                while not self._stopped.is_set():
                    if receiver.poll(_SECONDS_BETWEEN_LOOKS):
                        found: Path | str = receiver.recv()
                        return found
                return None
            finally:
                process.kill()


def _work(order: Order, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The window decides when to stop.
    i18n.set_language(order.language)
    outcome: Path | str
    try:
        outcome = _print(order)
    except TooLarge as error:
        outcome = str(error)
    except OSError as error:
        outcome = f"{_('The file cannot be written.')} {error.strerror}."
    except Exception:
        log_exception()
        return
    with suppress(OSError):  # The window has gone.
        sender.send(outcome)


def _print(order: Order) -> Path:
    """No file is ever replaced. One that holds this very printout is used again."""
    game, board = GAMES[order.game], order.board
    if order.paper:
        content, suffix = pdf_set(game, board, order.paper, colour_in=order.colour_in), "pdf"
    else:
        content, suffix = png_picture(game, board, colour_in=order.colour_in), "png"
    parts = [game.title, title_of(game, board), *[_("To colour in")] * order.colour_in]
    name = re.sub(_NOT_IN_FILE_NAMES, "", " - ".join(parts))
    paths = (order.folder / f"{name}{f' ({it})' if it > 1 else ''}.{suffix}" for it in count(1))
    path = next(it for it in paths if not it.exists() or (it.is_file() and it.read_bytes() == content))
    if not path.exists():
        write_whole(path, content)
    return path
