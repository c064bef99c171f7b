"""`kitchen-table backup`: everything in one file."""

import sys
from argparse import Namespace
from pathlib import Path

from game.cli.family import family_home
from game.cli.out_file import unwritable, write_obstacle
from game.cli.output import Failure
from game.i18n import _
from game.storage.backup_file import Refused
from game.storage.disk import write_whole
from game.storage.save_everything import is_earlier_backup, pack_everything


def run(options: Namespace) -> None:
    file: Path = options.file
    with family_home() as home:
        try:
            if obstacle := write_obstacle(file):
                raise unwritable(file, obstacle)
            if file.exists() and file.stat().st_size and not is_earlier_backup(home, file):
                cause = _("It exists, and is no earlier backup of this album. Choose another name.")
                raise unwritable(file, cause)
            packed = pack_everything(home)
            write_whole(file, packed.content)
        except Refused as error:
            raise Failure(f"{file}: {error}") from error
        except OSError as error:
            raise unwritable(file, f"{error.strerror}.") from error
    if packed.warning:
        print(f"{file}: {packed.warning}", file=sys.stderr)
    print(file)
