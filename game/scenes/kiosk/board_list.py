"""The operator's choice of boards. A game is offered if one of its boards is."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.games.catalogue import GAMES
from game.i18n import _
from game.scenes.shared.boards.library import BoardFile, read
from game.scenes.shared.playing_time import estimate_for, in_words
from game.speech.sentences import sentences
from game.storage.kiosk import Kiosk, ListedBoard
from game.storage.kiosk_file import board_files, offered_boards
from game.ui.drawing import art, theme
from game.ui.drawing.layout import TOUCH, Screen, columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.widgets import Button, Image, Label, Widget
from game.ui.widgets.pager import Pager


class BoardList:
    def __init__(self, refresh: Callable[[], None], change: Callable[..., None]) -> None:
        self._refresh, self._change = refresh, change
        self._unread = list(board_files().values())
        self._files: dict[str, list[BoardFile]] = {game: [] for game in GAMES}
        self._pager = Pager(refresh)

    @property
    def is_reading(self) -> bool:
        return bool(self._unread)

    def read_next(self) -> None:
        """One with each frame, as a family may have hundreds."""
        if self._unread:
            file = read(self._unread.pop(0))
            if file.game and file.board:
                self._files[file.game.name].append(file)
            self._refresh()

    def widgets(self, kiosk: Kiosk, room: Rect, screen: Screen) -> list[Widget]:
        px, room = screen.px, Rect(room)
        listed = [ListedBoard(game, path) for game in kiosk.games for path in offered_boards(kiosk, game)]
        per_page, longest = 3, max(self._files.values(), key=len)
        self._pager.shown(longest, per_page)
        foot = cut_bottom(room, px(TOUCH), px(4))
        widgets = (
            self._pager.widgets(cut_right(foot, px(176), px(8)), screen) if self._pager.pages > 1 else []
        )
        widgets.append(Label(foot, _("A game begins on the board with the crown."), 14, theme.SOFT_INK))
        parts = (rows if screen.portrait else columns)(room, len(GAMES), px(4 if screen.portrait else 14))
        for (name, files), part in zip(self._files.items(), parts, strict=True):
            widgets.append(Label(cut_top(part, px(18)), GAMES[name].title, 15, bold=True))
            shown = files[self._pager.page * per_page :]
            for file, cell in zip(shown, rows(part, per_page, px(2)), strict=False):
                widgets += self._row(
                    ListedBoard(name, file.path),
                    _title(file),
                    listed,
                    cell,
                    screen,
                    partial(self._offer, kiosk),
                )
        return widgets

    def _row(
        self,
        board: ListedBoard,
        title: str,
        listed: list[ListedBoard],
        cell: Rect,
        screen: Screen,
        offer: Callable[[list[ListedBoard]], None],
    ) -> list[Widget]:
        is_on, others = board in listed, [it for it in listed if it != board]
        is_default = board == next((it for it in listed if it.game == board.game), None)
        crown = cut_left(cell, screen.px(TOUCH), screen.px(3))
        flip = partial(offer, (others if is_on else [*listed, board]) or listed)
        named = sentences(GAMES[board.game].title, title)
        widgets: list[Widget] = [
            Button(cell, board.path, flip, None, title, switch=is_on, size=14, spoken=named)
        ]
        if is_on:
            picture = art.picture("common/crown", screen.px(36)).copy()
            picture.set_alpha(255 if is_default else 50)
            make_default, words = partial(offer, [board, *others]), _("Begin on this board")
            widgets += [
                Button(crown, ("default", board.path), make_default, spoken=sentences(named, words)),
                Image(crown, picture),
            ]
        return widgets

    def _offer(self, kiosk: Kiosk, boards: list[ListedBoard]) -> None:
        """The games keep their order, and one that was off already keeps its listed boards."""
        offered = {it.game for it in boards}
        games = tuple(it for it in dict.fromkeys((*kiosk.games, *GAMES)) if it in offered)
        waiting = [it for it in kiosk.boards if it.game not in (*kiosk.games, *games)]
        self._change(games=games, boards=(*sorted(boards, key=lambda it: games.index(it.game)), *waiting))


def _title(file: BoardFile) -> str:
    """With its playing time, if that is known."""
    assert file.game
    assert file.board
    minutes = estimate_for(file.game, file.board).minutes
    return f"{file.title}, {in_words(minutes)}" if minutes else file.title
