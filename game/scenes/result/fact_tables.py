"""The result's tables: the standings, a game's counted facts, and the dice."""

from pygame import Rect

from game.computer.match_stats import count_faces, count_facts
from game.engine.actions import FACES
from game.i18n import _, ngettext
from game.play.session import GameSession
from game.scenes.shared.podium.entrants import Entrant
from game.ui.drawing import theme
from game.ui.drawing.layout import (
    Screen,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    padded,
    rows,
)
from game.ui.widgets import Image, Label, Panel, Picture, Widget
from game.ui.widgets.charts import DiceHistogram, badge


class FactTables:
    def __init__(self, session: GameSession, entrants: list[Entrant]) -> None:
        self._facts = count_facts(session.setup.game, session.match)
        self._faces = count_faces(session.match)
        self.players = entrants
        self._winners = session.match.winners

    # The standings

    def standings(self, room: Rect, screen: Screen) -> list[Widget]:
        cells = rows(room, len(self.players), screen.px(8))
        return [
            it
            for player, cell in zip(self.players, cells, strict=True)
            for it in self._standing(player, cell, screen)
        ]

    def _standing(self, player: Entrant, cell: Rect, screen: Screen) -> list[Widget]:
        px, standing, colour = screen.px, player.standing, player.colour
        has_won = player.seat in self._winners
        room = padded(cell, px(6))
        room.inflate_ip(0, min(0, px(116) - room.height))
        is_roomy = room.height >= px(80)
        piece = cut_left(room, min(room.height, px(80 if is_roomy else 56)), px(10))
        piece.inflate_ip(0, piece.width - piece.height)
        key = Rect(piece.right - px(20), piece.bottom - px(20), px(22), px(22))
        widgets: list[Widget] = [
            Panel(cell, colour.light if has_won else theme.CARD),
            Picture(piece, player.picture, colour),
            Image(key, badge(colour, key.width)),
        ]
        name = cut_top(room, room.height * 11 // 20)
        return [
            *widgets,
            Label(name, player.name, 26 if is_roomy else 20, bold=True, centred=False),
            Label(room, standing.text, 18 if is_roomy else 16, centred=False),
        ]

    # The counted facts

    def counts(self, room: Rect, screen: Screen) -> list[Widget]:
        px, counts = screen.px, self._facts

        def cells(row: Rect) -> list[Rect]:
            """Takes the facts' columns off a row. Upright, they have the whole width."""
            strip = Rect(row) if screen.portrait else cut_right(row, row.width * 3 // 5)
            return columns(strip, len(counts), px(8))

        zoom = 1 + (4 - len(self.players)) / 5  # Fewer players leave room for larger figures.
        head = cut_top(room, px(zoom * (100 if screen.portrait else 80)), px(4))
        widgets: list[Widget] = []
        for fact, cell in zip(counts, cells(head.inflate(-2 * px(6), 0)), strict=True):
            words = cut_bottom(cell, px(42 if screen.portrait else 30)).inflate(-px(10), 0)
            widgets.append(Label(words, _(fact.label), 15))
            widgets.append(Picture(cell, fact.picture, self.players[0].colour))
        for player, row in zip(self.players, rows(room, len(self.players), px(8)), strict=True):
            inner = padded(row, px(6))
            inner = inner.inflate(0, -max(0, inner.height - px(136 if screen.portrait else 68)))
            title = cut_top(inner, inner.height * 9 // 20, px(2)) if screen.portrait else inner
            widgets.append(Panel(row, theme.CARD))
            for count, cell in zip(counts.values(), cells(inner), strict=True):
                if count[player.seat] == max(count.values(), default=None):
                    most = cell.inflate(
                        min(0, px(72 * zoom) - cell.width), min(0, px(48 * zoom) - cell.height)
                    )
                    widgets.append(Panel(most.move(0, -px(1)), player.colour.light))
                widgets.append(Label(cell, str(count[player.seat]), 24 * zoom, bold=True))
            widgets += self._title(player, title, screen, 20 * zoom)
        return widgets

    def _title(self, player: Entrant, rect: Rect, screen: Screen, size: float) -> list[Widget]:
        return [
            Picture(cut_left(rect, rect.height, screen.px(6)), player.picture, player.colour),
            Label(rect, player.name, size, bold=True, centred=False),
        ]

    # The dice

    def dice(self, room: Rect, screen: Screen) -> list[Widget]:
        px, count = screen.px, len(self.players)
        note = cut_bottom(room, screen.type_size(40 if screen.portrait else 22), px(8))
        widgets: list[Widget] = [
            Label(note, _("Fair dice scatter around the dashed line, and average 3.5 in the long run."), 15)
        ]
        across = (2 if count == 4 else 1) if screen.portrait else count
        top = max(max(counts) / max(1, sum(counts)) for counts in self._faces.values())
        for player, cell in zip(self.players, grid(room, across, count // across, px(8)), strict=True):
            inner, counts = padded(cell, px(8)), self._faces[player.seat]
            widgets.append(Panel(cell, theme.WHITE))
            if inner.width > 2.5 * inner.height:
                words = cut_left(inner, inner.width * 9 // 20, px(8))
                title, summary = rows(words.inflate(0, min(0, px(84) - words.height)), 2, 0)
            else:
                title, summary = cut_top(inner, px(40 if count == 2 else 32)), cut_top(inner, px(24), px(4))
            widgets += self._title(player, title, screen, 22 if count == 2 else 17)
            widgets.append(Label(summary, _dice_summary(counts), 15, theme.SOFT_INK, centred=False))
            widgets.append(DiceHistogram(inner, counts, player.colour, top))
        return widgets


def _dice_summary(counts: tuple[int, ...]) -> str:
    if not (thrown := sum(counts)):
        return _("No throws")
    pips = sum(face * count for face, count in zip(FACES, counts, strict=True))
    whole, tenths = divmod(round(10 * pips / thrown), 10)
    # Translators: the point before {tenths} is the decimal sign.
    words = ngettext(
        "{count} die, average {whole}.{tenths}", "{count} dice, average {whole}.{tenths}", thrown
    )
    return words.format(count=thrown, whole=whole, tenths=tenths)
