"""`kitchen-table restore`: adds a backup to what is there."""

from argparse import Namespace

from game.cli.family import family_home, use_album_language
from game.cli.output import Failure
from game.i18n import _
from game.storage.backup_file import Refused, read_backup
from game.storage.bring_in import BROUGHT_IN, NOT_ALL_STORED, bring_in


def run(options: Namespace) -> None:
    use_album_language()
    try:
        backup = read_backup(options.file)  # First, so that a refusal leaves the data folder untouched.
    except Refused as error:
        raise Failure(f"{options.file}: {error}") from error
    except OSError as error:
        raise Failure(f"{options.file}: {_('The file cannot be read.')} {error.strerror}.") from error
    try:
        with family_home() as home:
            bring_in(home, backup)
    except Refused as error:
        raise Failure(f"{options.file}: {error}") from error
    except OSError as error:
        raise Failure(f"{options.file}: {_(NOT_ALL_STORED)} {error.strerror}.") from error
    if home.writer.failing:
        raise Failure(f"{options.file}: {_(NOT_ALL_STORED)}")
    print(_(BROUGHT_IN))
