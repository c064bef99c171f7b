"""Shows how long a game on the board takes and whether a seat is favoured, as the meter finds it out."""

from pygame import Rect

from game.computer.meter import Meter, Reading
from game.engine.rules import DEFAULT_SEATS
from game.i18n import _
from game.scenes.editor.easel import ROSTER
from game.scenes.editor.work import Work
from game.ui import theme
from game.ui.layout import Screen, columns, cut_left, cut_top, padded, rows
from game.ui.widgets import Button, Label, Picture, Widget


class MeterPanel:
    """A tap changes the number of players that it measures for."""

    def __init__(self, work: Work, players: int) -> None:
        self._work = work
        self._players = players if players in DEFAULT_SEATS else min(DEFAULT_SEATS)
        self._meter: Meter | None = None
        self._measured: object = None
        self.follow()

    @property
    def is_busy(self) -> bool:
        return self._meter is not None and not self._meter.is_done

    def follow(self) -> None:
        """Begin again if the board has changed."""
        work = self._work
        if (work.draft, self._players) != self._measured:
            self._measured = work.draft, self._players
            self._meter = None if work.flaws else Meter(work.game, work.board, self._players)

    def advance(self) -> bool:
        """Returns whether there is something new to show."""
        return self._meter is not None and self._meter.advance()

    def widgets(self, rect: Rect, screen: Screen) -> list[Widget]:
        """None for a board that cannot be played."""
        if self._meter is None:
            return []
        px, reading = screen.px, self._meter.reading
        room = padded(rect, px(4))
        room.height -= px(3)
        is_wide = rect.width > 2 * rect.height
        halves = columns(room, 2, px(4)) if is_wide else rows(room, 2, 0)
        widgets: list[Widget] = [Button(rect, "meter", self._next_players)]
        colour = None if reading.seat is None else ROSTER.colours[reading.seat]
        names = {seat: _(it.name) for seat, it in enumerate(ROSTER.colours)}
        lines = (
            ("editor/clock", self._length(reading), reading.minutes is not None),
            (
                colour.emblem if colour else "editor/scales",
                reading.verdict_in_words(names),
                reading.verdict != "unsure",
            ),
        )
        for (picture, words, is_known), half in zip(lines, halves, strict=True):
            side = min(px(34), half.height * 2 // 5)
            icon = cut_left(half, px(26), px(3)) if is_wide else cut_top(half, side)
            widgets.append(Picture(icon if is_wide else padded(icon, px(2)), picture, colour and colour.main))
            widgets.append(Label(half, words, 14, theme.INK if is_known else theme.SOFT_INK, bold=is_known))
        return widgets

    def _length(self, reading: Reading) -> str:
        players = _("for {count} players")  # Two to four take the same form in each of the languages.
        length = "…" if reading.minutes is None else _("About {count} min").format(count=reading.minutes)
        return f"{length}\n{players.format(count=self._players)}"

    def _next_players(self) -> None:
        self._players = self._players + 1 if self._players + 1 in DEFAULT_SEATS else min(DEFAULT_SEATS)
        self.follow()
