"""The README's moving picture: a few turns of each game, played by taps."""

import pygame
from PIL import Image

from game.computer.players import run_to_end, think
from game.play.session import GameSession
from game.play.turn_phases import AwaitingChoice
from tests.driver import Mouse
from tests.tables import play_randomly, setup_for, sit_down

WINDOW, FILM = (1280, 768), (720, 432)
FRAME_SECONDS = 0.07
LOOKING_SECONDS = 0.9
MOST_BYTES = 2_000_000
# For each game: the seed, the turn at which the film begins, and how many seconds it shows.
CLIPS = {"mensch": (3, 60, 8), "vlacek": (2, 40, 7), "popeye": (4, 9, 8)}


def clip(name, seed, turn, seconds):
    driver = Mouse(WINDOW, explain=False, language="en")
    session = GameSession(setup_for(name, ("human",) * 4, seed))
    table = sit_down(driver, play_randomly(session, until=lambda match: match.position.turns >= turn))
    frames, looked = [], 0
    for _ in range(round(seconds / FRAME_SECONDS)):
        looked = looked + FRAME_SECONDS if table.turns.question else 0
        if looked >= LOOKING_SECONDS:
            at, looked = next_tap(table).rect.center, 0
            driver.down(at)
            driver.up(at)
        driver.frame(FRAME_SECONDS)
        small = pygame.transform.smoothscale(driver.app.display.surface, FILM)
        frames.append(Image.frombytes("RGB", FILM, pygame.image.tobytes(small, "RGB")))
    driver.app.shut_down()
    # With one palette for a clip, a frame stores only the pixels that changed.
    palette = Image.new("RGB", (FILM[0], 3 * FILM[1]))
    for row, frame in enumerate(frames[:: len(frames) // 3][:3]):
        palette.paste(frame, (0, row * FILM[1]))
    palette = palette.quantize(255)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def next_tap(table):
    if not isinstance(table.turns.phase, AwaitingChoice):
        return table.control("throw")
    setup, state = table.tabletop.setup, table.session.match.state
    action = run_to_end(think(setup.game, setup.rules, state, "normal", 0))
    option = next(it for it in table.choices.picker.offer.options if it.action == action)
    return table.control(action) or table.control(("button", action)) or table.control(option.pieces[0])


def write_film(path):
    first, *others = (frame for name, moment in CLIPS.items() for frame in clip(name, *moment))
    first.save(
        path, save_all=True, append_images=others, duration=1000 * FRAME_SECONDS, loop=0, optimize=True
    )
    assert path.stat().st_size < MOST_BYTES, f"{path} has {path.stat().st_size} bytes"
