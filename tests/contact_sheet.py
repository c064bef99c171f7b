"""Writes contact sheets of every scene, strips of the animations, and the manual's pictures.

python -m tests.contact_sheet [--out FOLDER] [--hide-letters] [--seed N] [VARIANT ...]
"""

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.scenes.game.host import start_game
from game.ui import text
from game.ui.drawing import theme
from tests.driver import Mouse
from tests.sheets.hidden_letters import hide_letters
from tests.sheets.manual import write_pictures
from tests.sheets.questions import write_questions
from tests.tables import play_randomly, setup_for
from tests.tour import LONG_NAMES, SHORT_NAMES, tour

VARIANTS = {
    "small": ((800, 480), LONG_NAMES, {"language": "de"}),
    "small-large-text": ((800, 480), LONG_NAMES, {"language": "cs", "large_text": True}),
    "portrait": ((480, 800), LONG_NAMES, {"language": "cs"}),
    "round": ((800, 480), SHORT_NAMES, {"language": "de", "round_table": True}),
    "round-portrait": ((800, 1280), SHORT_NAMES, {"language": "en", "round_table": True}),
    "laptop": ((1280, 800), SHORT_NAMES, {"language": "en"}),
    "4k": ((3840, 2160), SHORT_NAMES, {"language": "en"}),
}
QUESTION_SIZES = {"questions": (1280, 800), "small-questions": (800, 480)}
SHEET_WIDTH = 2400
STRIP = 10


def sheet(pictures, across, width=SHEET_WIDTH, *, labelled=True):
    first = next(iter(pictures.values()))
    gap = 8
    cell = (width + gap) // across - gap
    size = pygame.Vector2(cell, cell * first.height // first.width)
    step = size + pygame.Vector2(gap, 30 if labelled else gap)
    paper = pygame.Surface((width, step.y * -(-len(pictures) // across) - (0 if labelled else gap)))
    paper.fill(theme.PAPER)
    for index, (name, picture) in enumerate(pictures.items()):
        at = step.elementwise() * pygame.Vector2(index % across, index // across)
        paper.blit(pygame.transform.smoothscale(picture, size), at)
        if labelled:
            paper.blit(text.line(name, 18), at + pygame.Vector2(0, size.y))
    return paper


def scenes(variant, folder):
    size, names, settings = VARIANTS[variant]
    driver = Mouse(size, explain=False, **settings)
    (folder / variant).mkdir(exist_ok=True)
    pictures = {}
    for name in tour(driver, names):
        pygame.image.save(driver.app.display.surface, folder / variant / f"{name}.png")
        pictures[name] = pygame.transform.smoothscale_by(driver.app.display.surface, min(1, 1280 / max(size)))
    pygame.image.save(sheet(pictures, 4 if size[0] > size[1] else 8), folder / f"{variant}.png")
    driver.app.shut_down()


def where_it_moves(frames, board):
    """The smallest square that holds every change on the board."""
    same = pygame.Mask(board.size, fill=True)
    for frame in frames:
        alike = pygame.mask.from_threshold(frame.subsurface(board), 0, (9, 9, 9), frames[0].subsurface(board))
        same = same.overlap_mask(alike, (0, 0))
    same.invert()
    first, *others = same.get_bounding_rects() or [same.get_rect()]
    changed = first.unionall(others).move(board.topleft)
    side = min(max(*changed.size, 200) + 40, frames[0].height)
    return pygame.Rect(0, 0, side, side).move_to(center=changed.center).clamp(frames[0].get_rect())


def strips(name, folder):
    """For each kind of event, frames of the first time that it is acted out."""
    driver = Mouse((1280, 800), explain=False, language="en")
    session = GameSession(setup_for(name, ("easy",) * 4, seed=2))
    driver.app.pages.go(table := start_game(driver.app, session))
    match, animator, pictures, seen = (
        play_randomly(GameSession(session.setup), 900).match,
        table.tabletop.animator,
        {},
        set(),
    )
    for position, events in [
        (match.origin, match.set_up_events),
        *((it.before, it.events) for it in match.steps),
    ]:
        if not (new := {event.kind for event in events} - seen):
            continue
        seen, frames = seen | new, []
        table.tabletop.show(position, ())
        animator.animate(events)
        while animator.busy:
            table.draw(driver.app.display.surface)
            if not animator.throw or "thrown" in new:
                frames.append(driver.app.display.surface.copy())
            animator.advance(1 / 20)
        area = table.screen.rect if "thrown" in new else table.tabletop.layout.board
        crop = where_it_moves(frames, area) if frames else None
        for index in range(STRIP if frames else 0):
            pictures[f"{min(new)} {index + 1}"] = frames[len(frames) * index // STRIP].subsurface(crop).copy()
    pygame.image.save(sheet(pictures, STRIP), folder / f"motion-{name}.png")
    driver.app.shut_down()


def write(variant, options):
    if variant in VARIANTS:
        scenes(variant, options.out)
    elif variant == "manual":
        from tests.sheets.film import write_film  # Only this needs Pillow.

        write_pictures(Path("docs/pictures"), Path(os.environ["KITCHEN_TABLE_HOME"]))
        write_film(Path("docs/pictures/play.gif"))
    else:
        for name in GAMES:
            if variant == "motion":
                strips(name, options.out)
            else:
                write_questions(name, options.out / variant, QUESTION_SIZES[variant], options.seed)


def main():
    usual, extras = [*VARIANTS, "motion"], [*QUESTION_SIZES, "manual"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "variants", nargs="*", help=f"by default {', '.join(usual)}; also {', '.join(extras)}"
    )
    parser.add_argument("--out", type=Path, default=Path("build/contact-sheet"))
    parser.add_argument("--hide-letters", action="store_true", help="draw words as grey bars")
    parser.add_argument("--seed", type=int, default=1, help="chooses the questions")
    options = parser.parse_args()
    if unknown := set(options.variants) - {*usual, *extras}:
        parser.error(f"there is no variant {unknown.pop()}")
    options.out.mkdir(parents=True, exist_ok=True)
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if options.hide_letters:
        hide_letters()
    for variant in options.variants or usual:
        with tempfile.TemporaryDirectory() as home:
            os.environ["KITCHEN_TABLE_HOME"] = home
            write(variant, options)
    print(options.out)


if __name__ == "__main__":
    main()
