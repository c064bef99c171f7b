"""Opens the editor and draws in it, with real input events."""

import random
from itertools import pairwise

from pygame import Vector2

from game.board_files.editing.grid_paths import straight


def open_editor(driver, game, how="empty"):
    driver.open_set_up(game)
    driver.press("board")
    driver.press("make")
    driver.press(how)
    return driver.page


def through(*corners):
    """Every cell of the way through these corners."""
    return (corners[0], *(cell for a, b in pairwise(corners) for cell in straight(a, b)))


def drag(driver, *corners, wobble=0.0, lift=True, smooth=False):
    """From cell to cell. The finger strays by up to `wobble` cells.

    Frames are slow, so each cell gets only one, unless the drag is `smooth`.
    """
    renderer, chance = driver.page.renderer, random.Random(1)
    points = [renderer.point(it) for it in through(*corners)]
    path = [a.lerp(b, step / 3) for a, b in pairwise(points) for step in range(3)] + points[-1:]
    path = [it + Vector2(wobble * renderer.camera.unit, 0).rotate(chance.uniform(0, 360)) for it in path]
    driver.frame(0.5)
    driver.down(path[0])
    for count, point in enumerate(path[1:], 1):
        driver.move(point)
        if smooth or count % 3 == 0:
            driver.frame(1 / 60 if smooth else 1 / 20)
    if lift:
        driver.up(path[-1])
        driver.frame()


def stamp(driver, tool, *cells):
    driver.press(tool)
    for cell in cells:
        drag(driver, cell)


def painted(driver):
    driver.until(lambda: not driver.page.renderer.is_behind)
    driver.frame()


def cards(driver, kind="draft"):
    """The keys of the drafts' cards, or of the deleted boards' ones. The latest is first."""
    return [it for it in driver.offered() if isinstance(it, tuple) and it[0] == kind]


def open_chooser(driver, game):
    while "ok" in driver.offered():  # A notice.
        driver.press("ok")
    driver.open_set_up(game)
    driver.press("board")
    driver.wait(1)


def resume(driver):
    (card,) = cards(driver)
    driver.press(card)
    return driver.page.open_draft


def delete(driver):
    driver.press("more")
    driver.press("delete", hold=1.5)


def bring_back(driver):
    driver.press("deleted")
    driver.press(cards(driver, "deleted")[0])
