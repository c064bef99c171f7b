"""`kitchen-table replay`. It never changes the file, even a damaged one."""

from argparse import Namespace
from pathlib import Path

from game.cli.output import Failure, print_json, report
from game.storage.json_text import NotUtf8
from game.storage.save_file import NewerSave, RuinedSave, Save, decode
from game.storage.saved_games import read_content


def run(options: Namespace) -> None:
    save = _read(options.file)
    if save.damaged:
        report(f"{options.file}: the file is damaged; this is as much of the game as can be read")
    if options.json:
        print_json({"turns": save.position.turns} | ({"winners": save.winners} if save.winners else {}))
        return
    from game.cli.window import run_window
    from game.scenes.shared import routes

    run_window(options, lambda app: app.pages.go(routes.Replay(save.open())))


def _read(path: Path) -> Save:
    try:
        return decode(read_content(path))
    except OSError as error:
        raise Failure(f"{path}: the file cannot be read: {error.strerror}") from None
    except NewerSave:
        raise Failure(f"{path}: this game was saved by a newer version of Kitchen Table") from None
    except NotUtf8:
        raise Failure(f"{path}: the file is not in UTF-8; save it with that encoding") from None
    except RuinedSave:
        raise Failure(f"{path}: this is no saved game, or one too damaged to read") from None
