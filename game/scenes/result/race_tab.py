"""The chart of everybody's chances, with its turning points to tap."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.computer.coach import MOST_TURNING_POINTS, Race, TurningPoint
from game.i18n import _
from game.scenes.shared.podium.entrants import Entrant
from game.ui.drawing import theme
from game.ui.drawing.layout import TOUCH, Screen, cut_bottom, cut_left, cut_top, padded
from game.ui.widgets import Button, Label, Panel, Picture, Widget
from game.ui.widgets.charts import Line, LinePlot, Mark, apart


def percent(chance: float) -> str:
    return _("{number}%").format(number=round(100 * chance))


def working(cell: Rect, screen: Screen) -> list[Widget]:
    """Stands in for something that is still being worked out."""
    middle = Rect(0, 0, screen.px(90), screen.px(90)).move_to(center=cell.center).clip(cell)
    return [Panel(cell, theme.WHITE), Picture(middle, "common/thinking")]


def race_chart(
    cell: Rect, screen: Screen, race: Race, players: list[Entrant], show: Callable[[TurningPoint], None]
) -> list[Widget]:
    px, by_seat = screen.px, {it.seat: it for it in players}
    room = padded(cell, px(10))
    widgets: list[Widget] = [
        Panel(cell, theme.WHITE),
        Label(cut_top(room, screen.type_size(22)), _("Chances of winning"), 16, bold=True),
    ]
    buttons = cut_top(room, px(TOUCH + 2) if race.turning_points else 0)
    turns = cut_bottom(room, screen.type_size(18))
    scale = cut_left(room, screen.type_size(40))
    plot = LinePlot(
        room, tuple(Line(it.colour, tuple(now[it.seat] for now in race.chances)) for it in players)
    )
    field = plot.field(screen)
    for level in (0, 0.5, 1):
        label = Rect(scale.left, 0, scale.width, turns.height).move_to(
            centery=field.bottom - level * field.height
        )
        widgets.append(Label(label, percent(level), 13, theme.SOFT_INK))
    words = _("Turns {first} to {last}").format(first=race.turns[0] + 1, last=race.turns[-1])
    widgets += [
        plot,
        Label(Rect(field.left, turns.top, field.width, turns.height), words, 13, theme.SOFT_INK),
    ]
    # Turning points often follow each other closely. Their buttons then move apart, and the marks follow.
    shares = [it.index / (len(race.chances) - 1) for it in race.turning_points]
    width = min(px(84), buttons.width // MOST_TURNING_POINTS - px(4))
    wanted = [field.left + share * field.width - buttons.left for share in shares]
    middles = apart(wanted, width + px(4), buttons.width - width / 2)
    for point, share, x in zip(race.turning_points, shares, middles, strict=True):
        gainer, gain = by_seat[point.seat], f"+{percent(point.gain)}"
        spoken = _("Turning point in turn {turn}: {name} {gain}").format(
            turn=race.turns[point.index], name=gainer.name, gain=gain
        )
        place = Rect(0, buttons.top, width, buttons.height).move_to(centerx=buttons.left + round(x))
        plot.marks += (Mark(share, (place.centerx - field.left) / field.width),)
        widgets.append(
            Button(
                place,
                ("moment", point.index),
                partial(show, point),
                gainer.colour.emblem,
                gain,
                tint=gainer.colour,
                size=14,
                spoken=spoken,
            )
        )
    return widgets
