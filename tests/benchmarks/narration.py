"""How many sentences are cut short at the table.  python -m tests.benchmarks.narration"""

import os
import tempfile
from collections import Counter

from game.games.catalogue import GAMES
from game.i18n import LANGUAGES
from tests.driver import Mouse
from tests.speech.transcript import endings, named_session, play_at_a_familys_pace

TABLES = (("human", "human"), ("human", "human", "easy"), ("human", "easy", "easy", "easy"))


def main():
    for name in GAMES:
        counts = Counter()
        for seed, (language, kinds) in enumerate(zip(LANGUAGES, TABLES, strict=True)):
            for is_slow in (False, True):
                driver = Mouse(size=(320, 320), language=language, slow_voice=is_slow, explained=())
                driver.stop_drawing()
                play_at_a_familys_pace(driver, named_session(name, kinds, 2 * seed + is_slow))
                counts += endings(driver)
                driver.app.shut_down()
        print(f"{name}: {counts.total()} said, {dict(counts)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", KITCHEN_TABLE_HOME=folder)
        main()
