"""Results go to standard output and errors to standard error, or to a message box where that goes unseen."""

import errno
import io
import json
import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

# Message boxes do not scroll, so a long text would push the button off the screen. On X11 they do not wrap.
_BOX_COLUMNS = 90 if sys.platform == "linux" else 400
_BOX_LINES = 24
_READER_GONE = (errno.EPIPE, errno.EINVAL)  # Windows reports a closed pipe as EINVAL.


class Failure(Exception):
    """The command cannot be carried out, for the reason in the message."""


class _Pipe(io.FileIO):
    """Drops what is written after its reader has gone, as `head` does when it has seen enough."""

    def write(self, data: "ReadableBuffer") -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in _READER_GONE:
                raise
            return memoryview(data).nbytes


def prepare_streams() -> None:
    """Make printing safe without a console, into a closed pipe, and for letters outside the encoding."""
    sys.stdout = _forgiving(sys.stdout, sys.__stdout__)
    sys.stderr = _forgiving(sys.stderr, sys.__stderr__)


def _forgiving(stream: TextIO | None, original: TextIO | None) -> TextIO:
    if stream is None:
        return io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8", "backslashreplace")
    if stream is original and not stream.isatty():
        pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
        # The default code page on Windows may lack Czech letters.
        encoding = "utf-8" if sys.platform == "win32" else stream.encoding
        return io.TextIOWrapper(pipe, encoding, "backslashreplace", line_buffering=True)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")
    return stream


def print_json(result: object) -> None:
    print(json.dumps(result), flush=True)


def report(error: str) -> None:
    print(error, file=sys.stderr)
    if needs_message_box():
        _show(error, failed=True)


def needs_message_box() -> bool:
    """True only without stderr or if a launcher asks for it, because a box would block a script."""
    return sys.__stderr__ is None or os.environ.get("KITCHEN_TABLE_LAUNCHER") == "1"


@contextmanager
def last_words_shown() -> Iterator[None]:
    """If the block exits the program, as argparse does, a message box shows what it printed."""
    words = io.StringIO()
    try:
        with redirect_stdout(words), redirect_stderr(words):
            yield
    except SystemExit as ending:
        _show(words.getvalue(), failed=bool(ending.code))
        raise


def _show(message: str, *, failed: bool) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    printable = message.encode(errors="backslashreplace").decode().replace("\0", "")
    lines = [part for line in printable.splitlines() for part in textwrap.wrap(line, _BOX_COLUMNS)]
    if len(lines) > _BOX_LINES:
        lines[_BOX_LINES - 1 :] = ["..."]
    with suppress(pygame.error), _utf8_locale():  # There may be no display.
        pygame.display.message_box("Kitchen Table", "\n".join(lines), "error" if failed else "info")


@contextmanager
def _utf8_locale() -> Iterator[None]:
    """In any other locale, X11's box cuts each line off at its first accent or typographic quote."""
    before = os.environ.get("LC_ALL")
    if sys.platform == "linux":
        os.environ["LC_ALL"] = "C.UTF-8"
    try:
        yield
    finally:
        os.environ.pop("LC_ALL", None)
        if before is not None:
            os.environ["LC_ALL"] = before
