"""Results go to standard output, errors to standard error."""

import io
import json
import sys


class Failure(Exception):
    """The command cannot be carried out, for the reason in the message."""


def prepare_streams() -> None:
    """A console that lacks a letter should show a stand-in for it, not end the program."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def print_json(result: object) -> None:
    print(json.dumps(result), flush=True)


def report(error: str) -> None:
    print(error, file=sys.stderr)
