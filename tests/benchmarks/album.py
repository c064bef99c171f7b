"""How a full album slows the program, against one a tenth as full.  python -m tests.benchmarks.album"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

ROUNDS = 15


def fill(results, people):
    from msgspec.structs import replace

    from game.album.judging import result_of
    from game.game_session import GameSession
    from game.people import FACES
    from game.store.cups import Cup, CupStore
    from game.store.disk import Writer
    from game.store.people import PeopleStore
    from game.store.results import ResultStore
    from game.store.settings import Settings
    from tests.tables import play_randomly, setup_for

    writer = Writer()
    store = PeopleStore(writer, Settings(), [])
    ids = [store.add(f"Person {it}", FACES[it % len(FACES)], "Red").id for it in range(people)]
    session = play_randomly(GameSession(setup_for("mensch", ("human",) * 4)))
    model, kept = result_of(session, {0: 1, 1: 2, 2: 3, 3: 4}), ResultStore(writer, [])
    for number in range(results):
        players = tuple(replace(it, person=ids[(number + it.seat) % people]) for it in model.players)
        kept.add(replace(model, identity=f"{number:016x}", players=players))
    CupStore(writer, [], list).add(Cup("cup", session.setup.players, ("mensch",), short_boards=True))
    writer.close()


def measure():
    """In a process of its own, so that nothing has been read or imported yet."""
    began = time.thread_time()
    from game.scenes.start import Launch, start

    loop = start(Launch((1280, 800)))
    loop.frame()
    menu = time.thread_time()
    loop.app.pages.top.control("album").action()
    loop.frame()
    album = time.thread_time()

    from game.game_session import GameSession
    from game.scenes.keeping_results import keep_result, new_stickers
    from tests.tables import play_randomly, setup_for

    session = play_randomly(GameSession(setup_for("mensch")))
    ended = time.thread_time()
    keep_result(loop.app, session, {0: 1, 2: 2})
    new_stickers(loop.app, session.identity)
    print(menu - began, album - menu, time.thread_time() - ended)
    loop.app.shut_down()


def main():
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    os.environ.update(KITCHEN_TABLE_SPEECH="0")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as small, tempfile.TemporaryDirectory() as large:
        sizes, times = {small: (1_000, 5), large: (10_000, 50)}, {small: [], large: []}
        for home, size in sizes.items():
            os.environ["KITCHEN_TABLE_HOME"] = home
            fill(*size)
        for home in [small, large] * ROUNDS:
            os.environ["KITCHEN_TABLE_HOME"] = home
            output = subprocess.check_output([sys.executable, "-m", "tests.benchmarks.album", "measure"])
            times[home].append([1000 * float(it) for it in output.split()])
        for home, size in sizes.items():
            figures = map(median, zip(*times[home], strict=True))
            print(
                "{} results, {} people: menu {:.0f} ms, album {:.0f} ms, a result {:.0f} ms".format(
                    *size, *figures
                )
            )


if __name__ == "__main__":
    measure() if sys.argv[1:] == ["measure"] else main()
