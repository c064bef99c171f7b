"""What could spoil a game on a well-drawn board.

Somebody can always win: side tracks only lead onward, so a run of 1s takes any train there and back.
"""

from collections.abc import Iterator

from game.engine.actions import FACES
from game.games.vlacek.board import ARROW, STATION, VlacekBoard

REBOUND_REACH = max(FACES) // 2
"""From this near an end, one throw can take a train there and back to the same square."""


def is_endless_button(square: int, terminus: int | None) -> bool:
    """Only a rebound takes a train backward, and from farther away it still ends nearer than it began.

    The terminus counts although only the house rule `exact_terminus` makes trains bounce off it.
    """
    return square - STATION <= REBOUND_REACH or (terminus is not None and terminus - square <= REBOUND_REACH)


def unreachable_squares(board: VlacekBoard) -> list[int]:
    """The main-line squares on which no throw lets a train stop, going either way."""
    reached = {STATION}
    for first, homeward in ((ARROW, False), (board.terminus, True)):
        seen, waiting = {first}, [first]
        while waiting:
            new = set(_stops(board, waiting.pop(), homeward)) - seen
            seen |= new
            waiting += new
        reached |= seen
    return [square for square in range(board.terminus + 1) if square not in reached]


def _stops(board: VlacekBoard, origin: int, homeward: bool) -> Iterator[int]:
    effect = board.effect(origin, homeward)
    for turn_off in (True,) if effect == "doksy" else (True, False) if effect == "bike" else (False,):
        square = origin
        for face in FACES:
            if square == (STATION if homeward else board.terminus):
                break
            square = board.step(square, homeward, turn_off=turn_off and face == 1)
            yield square
