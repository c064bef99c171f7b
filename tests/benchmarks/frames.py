"""The inside half of `budgets.py`: plays a game in a real window and times its frames. Prints JSON."""

import json
import os
import sys
import time
from collections import defaultdict

from game.app.loop import FRAME_SECONDS
from game.app.start import Launch, start
from game.play.turn_phases import Thinking
from game.scenes.game.host import start_game

SIZE = tuple(map(int, os.environ["BENCHMARK_SIZE"].split("x")))


def timed(deed):
    began = time.perf_counter()
    deed()
    return time.perf_counter() - began


def main(name, level, seconds):
    loop = start(Launch(SIZE, {"language": "en", "explain": False}))
    app = loop.app
    loop.frame()

    def press(key):
        app.pages.top.activate(app.pages.top.control(key))
        loop.frame()

    figures = {"set-up": timed(lambda: press(name)), "its first idle frame": timed(loop.frame)}
    figures["open"] = timed(lambda: press("start"))
    for size in ((1600, 900), SIZE):
        app.display.window.size = size
        time.sleep(0.3)
        figures["resize"] = timed(loop.frame)

    from game.play.session import GameSession
    from tests.tables import play_randomly, setup_for

    session = play_randomly(
        GameSession(setup_for(name, (level,) * 4, seed=3)), 150 if name == "mensch" else 30
    )
    app.pages.go(table := start_game(app, session))
    loop.frame()
    frames, doing, event = defaultdict(list), "waiting", table.tabletop.animator._paced_beats

    def watched(it):
        nonlocal doing
        doing = it.kind
        yield from event(it)
        doing = "waiting"

    table.tabletop.animator._paced_beats = watched
    ends, turns = time.monotonic() + seconds, session.match.position.turns
    while time.monotonic() < ends and app.pages.top is table:
        spent = timed(loop.frame)
        frames["thinking" if table.turns.phase == Thinking() else doing].append(spent)
        time.sleep(0 if table.skips_frame_wait else max(0, FRAME_SECONDS - spent))
    figures["turn"] = (seconds - max(0, ends - time.monotonic())) / (session.match.position.turns - turns)
    app.shut_down()
    print(json.dumps(figures | {"frames": frames}))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], float(sys.argv[3]))
