"""Pictures of a board on which nobody plays yet."""

from pygame import Rect, Surface, Vector2

from game.engine.definition import Board, Game
from game.play.appearance import board_picture, full_table, view_of
from game.scenes.shared.app import App
from game.ui import text
from game.ui.board.camera import Camera
from game.ui.board.view import GameView
from game.ui.drawing import art, theme
from game.ui.drawing.cache import sprite
from game.ui.drawing.shapes import plate
from game.ui.drawing.surfaces import opaque

_NUMBER_STEPS = (1, 2, 5, 10, 20, 50)


@sprite
def thumbnail(game: Game, board: Board, size: tuple[int, int]) -> Surface:
    return board_picture(*full_table(game, board), size)


def safe_thumbnail(app: App, game: Game, board: Board, size: tuple[int, int]) -> Surface:
    try:
        return thumbnail(game, board, size)
    except Exception:  # One board that cannot be drawn must not hide the others.
        app.log_failure()
        return opaque(size)


def numbered_picture(game: Game, board: Board, size: tuple[int, int]) -> Surface:
    """With the numbers by which the board's file names the squares."""
    picture = opaque(size)
    view = view_of(*full_table(game, board))
    # In its own proportions a board is never turned, so “up” in the file stays up.
    view.resize(Camera(view.bounds, picture.get_rect()).rect)
    view.paint(picture)
    view.draw_pieces(picture)
    _draw_numbers(picture, view)
    return picture


def _draw_numbers(picture: Surface, view: GameView) -> None:
    """At each square's foot, to leave its picture in sight. Tiny squares get every few numbers only."""
    unit, spots = view.camera.unit, view.numbered_squares()
    size = max(text.SMALLEST, round(0.3 * unit))
    widest = text.width(str(len(spots)), size, True) + size // 2
    step = next((it for it in _NUMBER_STEPS if it * unit >= widest), _NUMBER_STEPS[-1])
    for number in range(0, len(spots), step):
        digits = text.line(str(number), size, theme.WHITE, bold=True)
        tag = Rect(0, 0, max(digits.width + size // 3, digits.height), digits.height)
        tag.center = view.camera.point(spots[number]) + Vector2(0, 0.34) * unit
        plate(picture, tag, theme.FOCUS, size / 2)
        art.put(picture, digits, tag.center)
