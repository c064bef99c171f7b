"""`kitchen-table kiosk-setup`. The PIN is asked for, since an argument would stay in the shell's history."""

import getpass
import re
import sys
from argparse import Namespace

from game.cli.output import Failure
from game.resources import shipped
from game.store.disk import write_whole
from game.store.kiosk import PIN_LENGTHS, seal_pin
from game.store.kiosk_file import kiosk_path

_PIN_LINE = re.compile(rb"^(\xef\xbb\xbf)?pin[ \t]*:[^\r\n]*", re.IGNORECASE | re.MULTILINE)


def run(options: Namespace) -> None:
    path = kiosk_path()
    pin = _ask_pin()
    try:
        content = (path if path.exists() else shipped("assets") / "kiosk.yaml").read_bytes()
        write_whole(path, _with_line(content, f"pin: {seal_pin(pin)}") if pin else content)
    except OSError as error:
        raise Failure(f"{path}: the file cannot be written: {error.strerror}") from None
    print(path)


def _ask_pin() -> str:
    lengths = f"{PIN_LENGTHS[0]} to {PIN_LENGTHS[-1]} digits"
    if sys.stdin and sys.stdin.isatty():
        pin = getpass.getpass(f"New PIN ({lengths}; just Enter to change nothing): ")
        if pin and pin != getpass.getpass("Once more: "):
            raise Failure("kitchen-table: the two PINs differ; nothing was changed")
    else:
        pin = sys.stdin.readline().strip() if sys.stdin else ""
    if pin and not (pin.isascii() and pin.isdigit() and len(pin) in PIN_LENGTHS):
        raise Failure(f"kitchen-table: a PIN is {lengths}; nothing was changed")
    return pin


def _with_line(content: bytes, line: str) -> bytes:
    """Works on bytes, so that the operator's own lines stay as they are, in whatever code page."""
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return _with_line(content.decode("utf-16", "replace").encode(), line).decode().encode("utf-16")
    if _PIN_LINE.search(content):
        return _PIN_LINE.sub(lambda found: (found[1] or b"") + line.encode(), content)
    line_end = b"\r\n" if b"\r\n" in content else b"\n"
    return content.rstrip() + line_end + line.encode() + line_end
