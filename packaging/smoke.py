#!/usr/bin/env python3
"""Tries every command of an installed or frozen Kitchen Table, on any system."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypedDict

from project import ROOT, VERSION

GAMES = sorted(path.parent.name for path in ROOT.glob("game/games/*/__init__.py"))
QUICKLY = ("--speed", "instant", "--size", "800x480")
PATIENCE = 240
"""Seconds. Only a hang should ever reach this."""


class Account(TypedDict, total=False):
    """The user as whom a program runs, in the keywords of `subprocess.Popen`."""

    user: int
    group: int
    extra_groups: list[int]


@dataclass
class Program:
    command: list[str | Path]
    folder: Path
    """Where it is started, and where it may write."""
    environment: dict[str, str]
    account: Account = field(default_factory=Account)

    def start(self, *arguments: str | Path, **environment: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            **self.account,
        )

    def run(self, *arguments: str | Path) -> str:
        return finish(self.start(*arguments))


def finish(process: subprocess.Popen[str], status: int = 0) -> str:
    try:
        out, errors = process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    as_expected = process.returncode == status and "Traceback" not in errors
    expect(as_expected, f"{process.args} ended with {process.returncode}:\n{errors}")
    return out


def expect(truth: object, complaint: str) -> None:
    if not truth:
        sys.exit(f"FAILED: {complaint}")


def try_everything(program: Program, data: Path) -> None:
    expect(program.run("--version").strip() == f"kitchen-table {VERSION}", "it is another version")
    for game in GAMES:
        _play(program, game, data)
        _simulate(program, game)
        _check_and_print(program, game)
    _translate(program)
    expect_no_errors(data)


def expect_no_errors(data: Path) -> None:
    """The window survives an exception and only logs it, so the exit status does not tell."""
    log = data / "errors.log"
    expect(not log.exists(), f"errors were logged:\n{log.read_text('utf-8') if log.exists() else ''}")


def _play(program: Program, game: str, data: Path) -> None:
    arguments = ("play", game, "--players", "easy,easy", "--seed", "3", "--quit-when-over", *QUICKLY)
    result = json.loads(program.run(*arguments))
    expect(result["winners"], f"nobody won {game}")
    saves = [json.loads(program.run("replay", it, "--json")) for it in data.glob(f"games/{game}-*")]
    expect(saves == [result], f"{game} ended with {result}, but was saved as {saves}")
    print(f"played {game}: {result}", flush=True)


def _simulate(program: Program, game: str) -> None:
    for players in ("hard,normal", "easy,normal,hard"):  # Between them, these need every network.
        arguments = ("simulate", game, "--players", players, "--games", "2", "--seed", "1", "--json")
        alone, shared = (json.loads(program.run(*arguments, "--jobs", jobs)) for jobs in "12")
        expect(alone == shared, f"{game}: one process found {alone}, and two found {shared}")


def _check_and_print(program: Program, game: str) -> None:
    board = shutil.copyfile(ROOT / "boards" / f"{game}.yaml", program.folder / f"můj {game}.yaml")
    board.chmod(0o644)
    expect(json.loads(program.run("check", board, "--json")), f"check said nothing about {game}")
    for kind, signature in (("pdf", b"%PDF"), ("png", b"\x89PNG")):
        printout = board.with_suffix(f".{kind}")
        program.run("print", board, "--out", printout, "--lang", "en")
        expect(printout.read_bytes().startswith(signature), f"{printout} is no {kind}")


def _translate(program: Program) -> None:
    """A translation that is missing from a build silently gives English."""
    board = program.folder / f"můj {GAMES[0]}.yaml"
    sizes = {"en": board.with_suffix(".pdf").stat().st_size}
    for language in ("de", "cs"):
        printout = program.folder / f"{language}.pdf"
        program.run("print", board, "--out", printout, "--lang", language)
        sizes[language] = printout.stat().st_size
    expect(len(set(sizes.values())) == len(sizes), f"printouts in different languages are alike: {sizes}")


def find_a_voice(program: Program) -> None:
    """A frozen program whose speech library does not load says nothing, and logs nothing."""
    command = [*program.command, "--speech-helper", "en"]
    pipe = subprocess.PIPE  # The helper ends when its input closes, and by itself if the service hangs.
    with subprocess.Popen(command, env=program.environment, stdin=pipe, stdout=pipe) as helper:
        expect(helper.stdout.readline().startswith(b'{"en": ["'), "it found no English voice")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--voice", action="store_true", help="a frozen program must find an English voice")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "data")
        environment = os.environ | {"KITCHEN_TABLE_HOME": str(data)}
        program = Program([options.program.absolute()], Path(scratch), environment)
        try_everything(program, data)
        if options.voice:
            find_a_voice(program)
    print("Every command works.")


if __name__ == "__main__":
    main()
