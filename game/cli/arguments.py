"""The commands and their options. docs/commands.md describes them."""

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from game.engine.chance import SEED_LIMIT
from game.engine.rules import DEFAULT_SEATS
from game.games.catalogue import GAMES
from game.i18n import LANGUAGES
from game.play.pace import SPEEDS
from game.play.players import KINDS, Kind
from game.version import __version__

_SIDES = range(320, 8193)


def parse(arguments: Sequence[str] | None) -> Namespace:
    # Abbreviations are off, since a later option could make one ambiguous and break somebody's script.
    parser = ArgumentParser(
        "kitchen-table",
        description="Three family dice games. Without a command, the menu opens.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"kitchen-table {__version__}")
    _add_window_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    play = command("play", "start a game without the set-up")
    _add_match_options(play, players="human,normal")
    _add_window_options(play)
    play.add_argument("--quit-when-over", action="store_true", help="end at the result and print it as JSON")

    simulate = command("simulate", "let computers play many games without a window")
    _add_match_options(simulate, players="normal,normal")
    simulate.add_argument("--games", type=_count, default=1000, metavar="N", help="default: 1000")
    simulate.add_argument("--jobs", type=_count, metavar="N", help="processes (default: one for each core)")
    simulate.add_argument("--json", action="store_true", help="print the report as JSON")

    check = command("check", "name every mistake in a board file")
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--json", action="store_true", help="print the board as understood")

    print_ = command("print", "make a print-and-play set of a board")
    print_.add_argument("file", type=Path, metavar="FILE")
    print_.add_argument("--out", type=_printout, required=True, metavar="FILE.pdf|FILE.png")
    print_.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: your region's")
    print_.add_argument("--colour-in", action="store_true", help="black outlines on white")
    print_.add_argument("--lang", choices=LANGUAGES, dest="language", default=SUPPRESS, help="of the rules")

    replay = command("replay", "watch a saved game")
    replay.add_argument("file", type=Path, metavar="FILE")
    _add_window_options(replay)
    replay.add_argument("--json", action="store_true", help="open no window; print where the game stands")

    album = command("album", "print each person's games, wins, cups and stickers")
    album.add_argument("--json", action="store_true", help="print them as JSON")

    backup = command("backup", "save the album, saved games and boards in one file")
    backup.add_argument("file", type=Path, metavar="FILE")

    restore = command("restore", "add a backup to what is there")
    restore.add_argument("file", type=Path, metavar="FILE")

    command("kiosk-setup", "write a commented kiosk.yaml, and set the operator's PIN")

    options = parser.parse_args(arguments)
    if "rule" in options:
        try:
            options.house_rules = GAMES[options.game].house_rule_values(dict(options.rule))
        except ValueError as error:
            commands.choices[options.command].error(str(error))
    if options.command == "simulate" and "human" in options.players:
        simulate.error("only computers can be simulated: use easy, normal or hard")
    return options


def _add_match_options(parser: ArgumentParser, players: str) -> None:
    rules = "; ".join(
        f"{it.name}: {', '.join(rule.name for rule in it.house_rules)}"
        for it in GAMES.values()
        if it.house_rules
    )
    parser.add_argument("game", choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    group = parser.add_argument_group("match options")
    group.add_argument(
        "--players",
        type=_players,
        default=players,
        metavar="LIST",
        help=f"two to four of {', '.join(KINDS)} (default: {players})",
    )
    group.add_argument(
        "--board", type=Path, metavar="FILE", help="a board file in place of the classic board"
    )
    group.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same dice")
    group.add_argument(
        "--rule",
        type=_rule,
        action="append",
        default=[],
        metavar="NAME=true|false",
        help=f"a house rule ({rules})",
    )


def _add_window_options(parser: ArgumentParser) -> None:
    # Without defaults these may stand before or after the command.
    group = parser.add_argument_group("window options", argument_default=SUPPRESS)
    group.add_argument("--size", type=_size, metavar="1280x800", help="the window's width and height")
    group.add_argument("--fullscreen", action="store_true", help="fill the screen")
    group.add_argument("--kiosk", action="store_true", help="for visitors: no way out, and nothing is kept")
    group.add_argument("--tablet", action="store_true", help="full screen, with each seat facing its player")
    group.add_argument("--lang", choices=LANGUAGES, dest="language", help="default: the system's")
    group.add_argument("--mute", action="store_true", dest="muted", help="no sound")
    group.add_argument("--speed", choices=SPEEDS, help="of the animations")


def _players(text: str) -> tuple[Kind, ...]:
    words = [word.strip() for word in text.lower().split(",")]
    kinds = tuple(kind for word in words for kind in KINDS if kind == word)
    if len(kinds) != len(words) or len(kinds) not in DEFAULT_SEATS:
        raise ArgumentTypeError(f"{text!r} is not two to four of {', '.join(KINDS)}, with commas between")
    return kinds


def _seed(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,16}", text) or abs(int(text)) >= SEED_LIMIT:
        raise ArgumentTypeError(f"{text!r} is not a whole number below {SEED_LIMIT}")
    return int(text)


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text) or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _printout(text: str) -> Path:
    if Path(text).suffix.lower() not in (".pdf", ".png"):
        raise ArgumentTypeError(f"{text!r} ends in neither .pdf nor .png")
    return Path(text)


def _rule(text: str) -> tuple[str, bool]:
    name, _equals, value = text.lower().partition("=")
    if value not in ("true", "false"):
        raise ArgumentTypeError(f"{text!r} is not NAME=true or NAME=false")
    return name, value == "true"


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not size or not all(int(side) in _SIDES for side in size.groups()):
        raise ArgumentTypeError(f"{text!r} is not like 1280x800, with sides from {_SIDES[0]} to {_SIDES[-1]}")
    return int(size[1]), int(size[2])
