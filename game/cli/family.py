"""What the commands that read or change the album have in common."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game import i18n
from game.storage.home import Home, open_home
from game.storage.settings import stored_language


def use_album_language() -> None:
    i18n.set_language(stored_language() or i18n.system_language())


@contextmanager
def family_home() -> Iterator[Home]:
    """What the window would tell the family goes to standard error."""
    use_album_language()
    with open_home() as home:
        yield home
    while notice := home.notices.take():
        print(notice, file=sys.stderr)
