"""The podium: where everybody stands, and its picture at any moment of the ceremony."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.scenes.shared.podium import podium_art
from game.scenes.shared.podium.ceremony import Ceremony
from game.scenes.shared.podium.entrants import Entrant
from game.ui import text
from game.ui.board.offer import Spot
from game.ui.board.pose import scaled
from game.ui.drawing import art, theme
from game.ui.drawing.confetti import draw_confetti
from game.ui.drawing.easing import arc, mix, overshoot, part, slow_down, smooth
from game.ui.drawing.layout import Facing, Screen, columns, cut_bottom, cut_top

FLOOR = 76
"""The height of the floor, on which the buttons lie, in design units."""
_WIDEST_STEP = 200
_LINE_HEIGHT = 160
_HOPS = 3


@dataclass(frozen=True)
class _Stand:
    """One player's part of the podium. Places are in its own coordinates, and pictures are turned."""

    entrant: Entrant
    step: Rect
    """Where it ends up."""
    block: Surface
    plaques: list[Surface]
    """For each number of winnings that have been counted."""
    figure: Surface
    figure_height: int
    medal: Surface
    crown: Surface | None
    bubble: Surface | None
    tokens: list[tuple[Surface, Vector2]]


class Podium:
    """Everything is painted and turned beforehand, so that a frame only puts pictures in their places."""

    PRIZE: ClassVar[str] = "common/crown"
    """The picture that drops onto each winner."""
    PRIZE_SIZE: ClassVar[float] = 0.56
    PRIZE_RISE: ClassVar[float] = 0.22
    """Its size as a share of the winner's, and the share of that by which its middle is above the head."""
    FIGURE: ClassVar[int] = 112
    """The winner's size on a wide screen."""
    INK: ClassVar[str] = theme.INK

    def __init__(
        self,
        entrants: list[Entrant],
        headline: str,
        screen: Screen,
        facing: Facing,
        locate: Callable[[Spot], Vector2],
    ) -> None:
        """`entrants` has the winners first. `locate` says where in the window a spot of the board is."""
        self._screen, self._facing, self._locate = screen, facing, locate
        self._tokens_at: Counter[Spot] = Counter()
        px, room = screen.px, screen.rect
        self._floor = cut_bottom(room, px(FLOOR)).top
        cut_top(room, px(56 if screen.portrait else 36))
        title = cut_top(room, px(96 if screen.portrait else 48)).inflate(-px(24), 0)
        self._title_at = title.center
        self._title = self._turned(
            text.block(headline, title.size, screen.type_size(38), self.INK, bold=True)
        )
        self._lowest = px(176 if screen.portrait else 106)
        room.inflate_ip(min(-px(12), len(entrants) * px(_WIDEST_STEP) - room.width), 0)
        # The second stands to the winner's left, as on any podium.
        has_flanks = len(entrants) > 2 and entrants[1].place > 1
        order = [entrants[1], entrants[0], *entrants[2:]] if has_flanks else entrants
        last = entrants[-1].place
        self._stands = [
            self._stand(entrant, column, (last - entrant.place) / (last - 1) if last > 1 else 1)
            for entrant, column in zip(order, columns(room, len(order), 0), strict=True)
        ]
        tops = [Vector2(it.step.midtop) for it in self._stands if it.crown]
        glow = sum(tops, Vector2()) / len(tops) - (0, px(60))
        colours = [it.colour for it in order]
        self._stage = self._turned(podium_art.stage(screen, self._wall(glow), self._floor, colours))

    def _wall(self, glow: Vector2) -> Surface:
        return podium_art.sunny_wall(self._screen.size, glow)

    @property
    def steps(self) -> dict[int, Rect]:
        """By seat, where the steps end up."""
        return {it.entrant.seat: it.step for it in self._stands}

    def _stand(self, entrant: Entrant, column: Rect, height: float) -> _Stand:
        """`height` is 0 for the lowest step and 1 for the highest."""
        screen, px, colour, has_won = self._screen, self._screen.px, entrant.colour, entrant.place == 1
        largest = min(px(150 if screen.portrait else self.FIGURE), column.width * 0.92)
        crowned = largest * (1.02 + self.PRIZE_SIZE * (0.5 + self.PRIZE_RISE))
        highest = max(self._lowest, min(column.height - crowned, self._lowest * 1.9))
        step = cut_bottom(Rect(column), round(mix(self._lowest, highest, height)))
        figure = art.picture(entrant.picture, largest * (1 if has_won else 0.8), colour)
        figure = figure.subsurface(figure.get_bounding_rect(128))  # So that it stands on its step.
        plaque = podium_art.plaque_on(step, screen).size
        counts = range(len(entrant.standing.winnings) + 1)
        headroom = max(px(80), column.height - step.height - figure.height + px(6))
        bubble = (
            min(px(180), max(1, column.width - px(6))),
            min(px(146 if screen.portrait else 118), headroom),
        )
        return _Stand(
            entrant,
            step,
            self._turned(podium_art.step(entrant, step.size, screen)),
            [self._turned(podium_art.plaque(entrant, plaque, screen, counted)) for counted in counts],
            self._turned(figure),
            figure.height,
            self._turned(podium_art.medal(entrant.place, px(34 if has_won else 28))),
            self._turned(art.picture(self.PRIZE, largest * self.PRIZE_SIZE, colour)) if has_won else None,
            self._turned(podium_art.bubble(entrant.praise, colour, bubble, screen))
            if entrant.praise
            else None,
            [
                (self._turned(podium_art.token(it, colour, screen)), self._place_token(it.spot))
                for it in entrant.standing.winnings
            ],
        )

    def _place_token(self, spot: Spot) -> Vector2:
        """Winnings from the same spot gather round it, as far as the window lets them."""
        px, earlier = self._screen.px, self._tokens_at[spot]
        self._tokens_at[spot] += 1
        aside = Vector2(0, -px(28) * earlier**0.5).rotate(137.5 * earlier)
        centre = self._facing.own_point(self._locate(spot)) + aside
        return Vector2(Rect(0, 0, px(48), px(48)).move_to(center=centre).clamp(self._screen.rect).center)

    def _turned(self, image: Surface) -> Surface:
        return self._facing.turn(image)

    # One frame

    def draw(self, surface: Surface, now: Ceremony) -> None:
        """Until `now.stage` is 1, the board must have been drawn beneath."""
        own = self._screen.rect
        below = round(own.height * (1 - slow_down(now.stage)))
        surface.blit(self._stage, self._facing.place(own.move(0, below)))
        self._draw_sky(surface, now)
        surface.set_clip(self._facing.place(Rect(0, 0, own.width, self._floor + below)))
        for stand in self._stands:
            self._draw_stand(surface, stand, self._step_now(stand, now).move(0, below), now)
        surface.set_clip(None)
        self._put(surface, self._title, self._title_at, overshoot(now.crowned))
        for turn, stand in enumerate(self._stands):
            found = part(now.found * (len(self._stands) + 1), turn, turn + 1)
            self._draw_tokens(surface, stand, found, now)
        if 0 < now.cheered < 1:
            winners = [it.entrant.colour for it in self._stands if it.crown]
            draw_confetti(surface, now.cheered, winners, self._facing.quarters)

    def _draw_sky(self, surface: Surface, now: Ceremony) -> None:
        """Whatever moves between the wall and the steps."""

    def _step_now(self, stand: _Stand, now: Ceremony) -> Rect:
        """All steps are level until the counting is done."""
        risen = smooth(now.step_risen(stand.entrant.place))
        return stand.step.move(0, round((stand.step.height - self._lowest) * (1 - risen)))

    def _draw_stand(self, surface: Surface, stand: _Stand, step: Rect, now: Ceremony) -> None:
        px = self._screen.px
        surface.blit(stand.block, self._facing.place(step))
        plaque = stand.plaques[min(int(now.counted), len(stand.plaques) - 1)]
        self._put(surface, plaque, podium_art.plaque_on(step, self._screen).center)
        # The winners hop at once, and the last hops when the kind word comes.
        hops = part(now.cheered, 0, 0.7) * _HOPS if stand.crown else part(now.cheered, 0.5, 0.75)
        feet = step.top + px(4) - px(16 if stand.crown else 8) * arc(hops % 1)
        head = feet - stand.figure_height
        self._put(surface, stand.figure, (step.centerx, (feet + head) / 2))
        medal = overshoot(now.medal_given(stand.entrant.place))
        self._put(surface, stand.medal, podium_art.medal_on(step, self._screen), medal)
        if stand.crown and now.crowned:
            drop = px(90) * (1 - now.crowned**2)
            at = (step.centerx, head - stand.crown.height * self.PRIZE_RISE - drop)
            self._put(surface, stand.crown, at, part(now.crowned, 0, 0.4))
        if stand.bubble:
            height = stand.bubble.width if self._facing.quarters % 2 else stand.bubble.height
            size = overshoot(part(now.cheered, 0.3, 0.5))
            self._put(surface, stand.bubble, (step.centerx, head - px(2) - height * size / 2), size)

    def _draw_tokens(self, surface: Surface, stand: _Stand, found: float, now: Ceremony) -> None:
        """They pop up on the board, line up above their owner, and drop onto the plaque one by one."""
        px, step, count = self._screen.px, self._step_now(stand, now), len(stand.tokens)
        plaque = podium_art.plaque_on(step, self._screen).center
        pitch = min(px(42), (step.width - px(48)) / max(1, count - 1))
        for index, (image, start) in enumerate(stand.tokens):
            if (dropped := part(now.counted, index, index + 1)) < 1:
                in_line = (step.centerx + (index - (count - 1) / 2) * pitch, step.top - px(_LINE_HEIGHT))
                at = start.lerp(in_line, smooth(now.stage)).lerp(plaque, dropped**2)
                turn = 0.5 * index / count
                self._put(surface, image, at, overshoot(part(found, turn, turn + 0.5)))

    def _put(self, surface: Surface, image: Surface, centre: Point, size: float = 1) -> None:
        if size > 0.05:
            art.put(surface, scaled(image, size), self._facing.point(centre))
