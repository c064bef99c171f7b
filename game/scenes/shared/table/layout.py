"""Where the board, the seats' cards and the tools go.

Each seat has a corner, clockwise from the bottom right. So its card always touches the edge at which that
player sits round a tablet, and the board keeps the whole middle.
"""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect

from game.ui.drawing.layout import (
    TOUCH,
    Facing,
    Screen,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    padded,
)

_TOOLS_IN_A_ROW = 3
_STRIP = 160
_WIDEST_STRIP = 200
_LONGEST_CARD = 232
_WORTH_ONE_STRIP = 1.12


@dataclass(frozen=True)
class TableLayout:
    board: Rect
    cards: dict[int, Facing]
    tools: list[Rect]
    spare: Rect
    """With only one seat, the free place at the other end of its strip."""


def arrange(
    screen: Screen,
    area: Rect,
    seats: dict[int, int],
    board_size: Callable[[Rect], Rect],
    *,
    tool_count: int,
    round_table: bool,
) -> TableLayout:
    """`seats` gives the quarter turns of each seat's card. There is room for two to six tools.

    `board_size` says how much of a given room the board would fill.
    """

    def flip(rect: Rect) -> Rect:
        """Portrait is landscape with x and y swapped."""
        return Rect(rect.y, rect.x, rect.height, rect.width) if screen.portrait else rect

    def filled(room: Rect) -> Rect:
        return flip(board_size(flip(room)))

    px, wide = screen.px, flip(area)
    spare = (wide.width - filled(wide.inflate(-2 * px(_STRIP), 0)).width) // 2
    strip = min(max(spare, px(_STRIP)), px(_WIDEST_STRIP))
    board = Rect(wide)
    near, far = padded(cut_left(board, strip), px(3)), padded(cut_right(board, strip), px(3))
    wider = board.union(Rect(wide.topleft, (1, 1)))
    is_worth_it = not round_table and filled(wider).width > _WORTH_ONE_STRIP * filled(board).width
    top = Rect()
    if len(seats) == 1 or (len(seats) == 2 and is_worth_it):
        board = wider
        top, tools, bottom = _split(far, screen, tool_rows=-(-tool_count // _TOOLS_IN_A_ROW))
        tools = tools[:tool_count]
        cards = dict(zip(seats, (bottom, top), strict=False))
    else:
        top_near, near_tools, bottom_near = _split(near, screen, tool_rows=1)
        top_far, far_tools, bottom_far = _split(far, screen, tool_rows=1)
        tools = near_tools[: tool_count // 2] + far_tools[-tool_count // 2 :]
        second, fourth = (top_far, bottom_near) if screen.portrait else (bottom_near, top_far)
        cards = dict(enumerate((bottom_far, second, top_near, fourth)))
    facings = {seat: Facing(flip(cards[seat]), quarters) for seat, quarters in seats.items()}
    return TableLayout(flip(board), facings, [flip(tool) for tool in tools], flip(top))


def _split(strip: Rect, screen: Screen, tool_rows: int) -> tuple[Rect, list[Rect], Rect]:
    """A card at each end of a strip, and tools in its middle."""
    gap = screen.px(4)
    middle = Rect(0, 0, strip.width, tool_rows * (screen.px(TOUCH) + gap + 1) - gap)
    middle.center = strip.center
    length = max(1, min((strip.height - middle.height) // 2 - gap, screen.px(_LONGEST_CARD)))
    return cut_top(strip, length), grid(middle, _TOOLS_IN_A_ROW, tool_rows, gap), cut_bottom(strip, length)
