"""`kitchen-table album`: what each person has collected."""

from argparse import Namespace

from game.cli.family import family_home
from game.cli.output import Failure, print_json
from game.family.collections import Collection
from game.family.stickers import all_stickers
from game.i18n import _
from game.i18n.letters import without_isolates
from game.play.appearance import name_of
from game.scenes.album.collection_page import counts_of


def run(options: Namespace) -> None:
    with family_home() as home:
        if home.database.obstacle:
            raise Failure(f"kitchen-table: {_(home.database.obstacle)}")
        collections = home.collections()
    if options.json:
        print_json({"people": list(map(_as_json, collections))})
        return
    for it in collections:
        print(_name(it), *(f"  {words}: {count}" for _picture, words, count in counts_of(it)), sep="\n")
    if not collections:
        print(_("Choose your own face before a game, and you get a page here."))


def _name(collection: Collection) -> str:
    return without_isolates(name_of(collection.person))


def _as_json(it: Collection) -> dict[str, object]:
    stickers = [sticker.name for sticker in all_stickers() if sticker.name in it.stickers]
    return {"name": _name(it), "games": it.games, "wins": it.wins, "cups": it.cups, "stickers": stickers}
