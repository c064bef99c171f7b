"""Shows how long a game on the board takes and whether a seat is favoured, as the meter finds it out."""

from collections.abc import Mapping

from pygame import Rect

from game.computer.meter import LONGEST_HOURS, Meter, Reading
from game.engine.rules import DEFAULT_SEATS
from game.i18n import _
from game.scenes.editor.open_draft import OpenDraft
from game.scenes.shared.boards.draft_renderer import ROSTER
from game.ui.drawing import theme
from game.ui.drawing.layout import Screen, columns, cut_left, cut_top, padded, rows
from game.ui.widgets import Button, Label, Picture, Widget


class MeterPanel:
    """A tap changes the number of players that it measures for."""

    def __init__(self, open_draft: OpenDraft, players: int, house_rules: Mapping[str, bool]) -> None:
        self._open_draft, self._house_rules = open_draft, house_rules
        self._players = players if players in DEFAULT_SEATS else min(DEFAULT_SEATS)
        self._meter: Meter | None = None
        self._measured: object = None
        self._reading = Reading()
        self.follow()

    @property
    def is_busy(self) -> bool:
        return self._meter is not None and not (self._meter.is_done and self._reading == self._meter.reading)

    def follow(self) -> None:
        """Begin again if the board has changed."""
        open_draft = self._open_draft
        if (open_draft.draft, self._players) != self._measured:
            self._measured = open_draft.draft, self._players
            self._meter = None if open_draft.flaws else self._new_meter()
            self._reading = self._meter.reading if self._meter else Reading()

    def _new_meter(self) -> Meter:
        game, board = self._open_draft.game, self._open_draft.board
        needed = {rule.name: True for rule in game.house_rules_needed(board)}  # The set-up switches these on.
        return Meter(game, board, self._players, house_rules={**self._house_rules, **needed})

    def advance(self) -> bool:
        """Returns True if there is something new to show, and else measures. A frame has time for one."""
        if not self._meter:
            return False
        if self._reading != self._meter.reading:
            self._reading = self._meter.reading
            return True
        self._meter.advance()
        return False

    def widgets(self, rect: Rect, screen: Screen) -> list[Widget]:
        """None for a board that cannot be played."""
        if self._meter is None:
            return []
        px, reading = screen.px, self._reading
        room = padded(rect, px(4))
        room.height -= px(3)
        is_wide = rect.width > 2 * rect.height
        halves = columns(room, 2, px(4)) if is_wide else rows(room, 2, 0)
        widgets: list[Widget] = [Button(rect, "meter", self._next_players)]
        colour = None if reading.seat is None else ROSTER.colours[reading.seat]
        names = {seat: _(it.name) for seat, it in enumerate(ROSTER.colours)}
        lines = [
            ("editor/clock", self._length(reading), reading.minutes is not None or reading.is_too_long),
            (
                colour.emblem if colour else "editor/scales",
                reading.verdict_in_words(names),
                reading.verdict != "unsure",
            ),
        ]
        if reading.is_too_long and reading.verdict == "unsure":  # The meter has given up.
            del lines[1]
        for (picture, words, is_known), half in zip(lines, halves, strict=False):
            side = min(px(34), half.height * 2 // 5)
            icon = cut_left(half, px(26), px(3)) if is_wide else cut_top(half, side)
            widgets.append(Picture(icon if is_wide else padded(icon, px(2)), picture, colour and colour.main))
            widgets.append(Label(half, words, 14, theme.INK if is_known else theme.SOFT_INK, bold=is_known))
        return widgets

    def _length(self, reading: Reading) -> str:
        players = _("for {count} players")  # Two to four take the same form in each of the languages.
        length = "…" if reading.minutes is None else _("About {count} min").format(count=reading.minutes)
        if reading.is_too_long:
            length = _("Over {count} hours").format(count=LONGEST_HOURS)
        return f"{length}\n{players.format(count=self._players)}"

    def _next_players(self) -> None:
        self._players = self._players + 1 if self._players + 1 in DEFAULT_SEATS else min(DEFAULT_SEATS)
        self.follow()
