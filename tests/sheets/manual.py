"""The manual's still pictures."""

import pygame

from game.system.resources import shipped
from tests.driver import Mouse
from tests.tour import tour

WINDOW, SIZE, GAP = (1280, 768), (700, 420), 12
# For each file, the scenes that stand side by side in it.
PICTURES = {
    "start": ("menu", "setup"),
    "table": ("mensch", "vlacek"),
    "more": ("puzzle-path", "album-person"),
    "boards-editor": ("railway-editor",),
    "boards-preview": ("longer-railway",),
}
LONGER = {
    "name: Bedtime": "name: Grandma's railway",
    "\n\nbuttons:": "\n  - down-left 1\n  - down-right 1\n  - right 4\n\nbuttons:",
    "brakes: []": "brakes: [20]",
}


def boards(driver, folder):
    """Follows docs/boards.md."""
    driver.app.pages.go_home()
    for key in ("vlacek", "board", "make", "change", "brake"):
        driver.press(key)
    driver.wait(20)
    yield "railway-editor"
    text = (shipped("boards") / "vlacek-bedtime.yaml").read_text("utf-8")
    for old, new in LONGER.items():
        text = text.replace(old, new)
    driver.app.pages.go_home()
    (folder / "railway.yaml").write_text(text, "utf-8")
    driver.app.on_drop(folder / "railway.yaml")
    driver.wait(1)
    yield "longer-railway"


def write_pictures(folder, home):
    driver, seen = Mouse(WINDOW, explain=False, language="en"), {}
    for scenes in (tour(driver), boards(driver, home)):
        for name in scenes:
            seen[name] = pygame.transform.smoothscale(driver.app.display.surface, SIZE)
    driver.app.shut_down()
    for file, names in PICTURES.items():
        picture = pygame.Surface(((SIZE[0] + GAP) * len(names) - GAP, SIZE[1]))
        picture.fill("white")
        picture.blits((seen[name], ((SIZE[0] + GAP) * index, 0)) for index, name in enumerate(names))
        pygame.image.save(picture, folder / f"{file}.jpg")
