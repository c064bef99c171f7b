"""The picture does not depend on the window's pixel format. On macOS that has an alpha channel."""

import ast
from pathlib import Path

import pygame
from pygame import Surface

import game
from game.ui.drawing import surfaces
from game.ui.platform.display import Display
from tests.tour import tour


def test_every_scene_looks_the_same_in_a_window_with_alpha(launch, monkeypatch):
    with_alpha = Surface((800, 480), pygame.SRCALPHA)
    monkeypatch.setattr(Display, "surface", with_alpha)
    driver, different = launch(size=with_alpha.size), []
    for scene in tour(driver):
        driver.page.draw(with_alpha)
        driver.page.draw(without := surfaces.opaque(with_alpha.size))
        has_same_colours = pygame.image.tobytes(with_alpha, "RGB") == pygame.image.tobytes(without, "RGB")
        solid = pygame.mask.from_surface(with_alpha, 250)  # SDL's blending rounds 255 down by a step or so.
        if not has_same_colours or solid.count() < with_alpha.width * with_alpha.height:
            different.append(scene)
    assert different == []


def takes_another_format(call):
    name = ast.unparse(call.func)
    if name == "partial":
        return takes_another_format(ast.Call(call.args[0], call.args[1:], call.keywords))
    if name.rpartition(".")[2] == "Surface":
        rest = [ast.unparse(it) for it in (*call.args[1:], *call.keywords)]
        return rest not in (["SRCALPHA"], ["pygame.SRCALPHA"])
    return name.endswith(".convert") and name != "msgspec.convert"


def test_only_one_function_makes_opaque_surfaces():
    makers = [
        path
        for path in Path(game.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and takes_another_format(node)
    ]
    assert makers == [Path(surfaces.__file__)]
