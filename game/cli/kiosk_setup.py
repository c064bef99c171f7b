"""`kitchen-table kiosk-setup`. The PIN is asked for, since an argument would stay in the shell's history."""

import getpass
import sys
from argparse import Namespace

from game.cli.output import Failure
from game.storage.kiosk import PIN_LENGTHS, seal_pin
from game.storage.kiosk_file import kiosk_path
from game.storage.kiosk_writing import NotWritten, write_values
from game.yaml_files.mistakes import BadFile


def run(options: Namespace) -> None:
    path = kiosk_path()
    pin = _ask_pin()
    sealed_pin = seal_pin(pin) if pin else None
    try:
        if sealed_pin or not path.exists():
            write_values({"pin": sealed_pin} if sealed_pin else {})
    except OSError as error:
        raise Failure(f"{path}: the file cannot be written: {error.strerror or error}") from None
    except BadFile as error:
        raise Failure(f"{error}\n{path}: the PIN was not set; mend the file first") from None
    except NotWritten:
        raise Failure(f"{path}: nothing was changed; add this line yourself:\npin: {sealed_pin}") from None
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
