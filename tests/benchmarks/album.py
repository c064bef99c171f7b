"""How a full album slows the program, against one a tenth as full.  python -m tests.benchmarks.album"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

ROUNDS = 15


def fill(results, people):
    """Each game has its result and its saved file."""
    from msgspec.structs import replace

    from game.family.game_result import result_of
    from game.play.players import FACES
    from game.play.session import GameSession
    from game.storage import save_file
    from game.storage.home import open_home
    from game.storage.records import Records, add_records
    from tests.tables import play_randomly, setup_for

    session = play_randomly(GameSession(setup_for("vlacek", ("human",) * 4)))
    model, kept = result_of(session, 0), []
    with open_home() as home:
        ids = [home.people.add(f"Person {it}", FACES[it % len(FACES)], "Red").id for it in range(people)]
        home.saved_games.folder.mkdir(parents=True)
        for number in range(results):
            session.identity = f"{number:016x}"
            content = save_file.stamp(save_file.encode(session), number + 1, 0)
            (home.saved_games.folder / f"{number}.jsonl").write_bytes(content)
            players = tuple(replace(it, person=ids[(number + it.seat) % people]) for it in model.players)
            kept.append(replace(model, identity=session.identity, players=players))
        home.database.change(lambda connection: add_records(connection, Records(results=tuple(kept))))
        home.catch_up()


def measure():
    """In a process of its own, so that nothing has been read or imported yet."""
    began = time.thread_time()
    from game.app.start import Launch, start

    loop = start(Launch((1280, 800)))
    loop.frame()
    menu = time.thread_time()
    loop.app.pages.top.control("album").action()
    loop.frame()
    album = time.thread_time()

    from game.play.session import GameSession
    from game.scenes.shared.podium.earned_stickers import new_stickers
    from tests.tables import play_randomly, setup_for

    session = play_randomly(GameSession(setup_for("mensch")))
    ended = time.thread_time()
    loop.app.home.keep_result(session, 0)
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
                "{} games, {} people: menu {:.0f} ms, album {:.0f} ms, a result {:.0f} ms".format(
                    *size, *figures
                )
            )


if __name__ == "__main__":
    measure() if sys.argv[1:] == ["measure"] else main()
