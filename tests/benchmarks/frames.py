"""The inside half of `budgets.py`: plays a game in a real window and times its frames. Prints JSON."""

import json
import sys
import time
from collections import defaultdict

from game.scenes.app import FRAME_SECONDS, Launch
from game.scenes.start import start_app


def timed(deed):
    began = time.perf_counter()
    deed()
    return time.perf_counter() - began


def main(name, level, seconds):
    app = start_app(Launch((1920, 1080), {"language": "en", "explain": False}))
    app.frame()

    def press(key):
        app.page.activate(app.page.control(key))
        app.frame()

    figures = {"set-up": timed(lambda: press(name)), "open": timed(lambda: press("start"))}
    for size in ((1600, 900), (1920, 1080)):
        app.display.window.size = size
        time.sleep(0.3)
        figures["resize"] = timed(app.frame)

    from game.game_session import GameSession
    from game.scenes.table import Table
    from tests.tables import play_randomly, setup_for

    session = play_randomly(
        GameSession(setup_for(name, (level,) * 4, seed=3)), 150 if name == "mensch" else 30
    )
    app.go(table := Table(app, session))
    app.frame()
    frames, doing, event = defaultdict(list), "waiting", table.performance._paced_beats

    def watched(it):
        nonlocal doing
        doing = it.kind
        yield from event(it)
        doing = "waiting"

    table.performance._paced_beats = watched
    ends, turns = time.monotonic() + seconds, session.match.position.turns
    while time.monotonic() < ends and not table.host.is_over:
        spent = timed(app.frame)
        frames["thinking" if table.host._thought else doing].append(spent)
        time.sleep(0 if table.skips_frame_wait else max(0, FRAME_SECONDS - spent))
    figures["turn"] = (seconds - max(0, ends - time.monotonic())) / (session.match.position.turns - turns)
    app.shut_down()
    print(json.dumps(figures | {"frames": frames}))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], float(sys.argv[3]))
