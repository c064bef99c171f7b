"""What lies on the table: the board, the seats' cards and the dice. Any page that shows a game has one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.actions import PASS
from game.engine.match import Position, Step
from game.engine.rules import GameState
from game.play.appearance import face_of, names_of, view_of
from game.play.characters import Mood
from game.play.session import Setup
from game.scenes.shared.preferences import Preferences
from game.scenes.shared.table.animator import TableAnimator
from game.scenes.shared.table.dice_throw import prepare_dice
from game.scenes.shared.table.last_turns import latest_move
from game.scenes.shared.table.layout import TableLayout, arrange
from game.scenes.shared.table.moods import moods_after
from game.scenes.shared.table.open_card import CardContent, OpenCard, draw_open, draw_unthrown
from game.scenes.shared.table.seat_card import CardHeader, SeatCard, draw_closed
from game.ui.board.beat import Beat
from game.ui.board.marks import Marks
from game.ui.board.offer import Spot
from game.ui.drawing import art
from game.ui.drawing.collage import Collage
from game.ui.drawing.confetti import draw_confetti
from game.ui.drawing.dice import draw_die
from game.ui.drawing.layout import Facing, Screen, cut_bottom
from game.ui.drawing.surfaces import opaque
from game.ui.drawing.theme import PlayerColour
from game.ui.widgets.scene import Scene

_STAR = 1.15
"""In board units."""


@dataclass(frozen=True)
class _Arranged:
    arranged_for: object
    layout: TableLayout
    seats: dict[int, SeatCard]


class _Cards(NamedTuple):
    content: CardContent
    picture: Collage
    card: OpenCard


class Tabletop:
    def __init__(
        self,
        scene: Scene,
        preferences: Preferences,
        setup: Setup,
        position: Position[GameState],
        steps: Sequence[Step[GameState]],
    ) -> None:
        """The `scene` gives it its size, plays its sounds, and must pass `refresh` on to it."""
        self.setup = setup
        self.view = view_of(setup, position.state)
        self.animator = TableAnimator(self.view, lambda: preferences.settings, self._begin_beat)
        self.on_beat: Callable[[Beat], None] = lambda beat: None
        self.bar_height = 0
        """How much of the bottom of the window the scene keeps for itself, in design units."""
        self.tool_count = 3
        """How many places `layout.tools` has for the scene's own buttons."""
        self.has_pauses = False
        """Whether, round the table, each person's card has room for a pause button."""
        self.prompt: CardContent | None = None
        """What the open card shows in place of what the animation has put there."""
        self.button_count = 0
        """How many buttons the open card makes room for while it shows a `prompt`."""
        self.asks_on_board = False
        """Whether the view has a panel for the question, so that no card needs to open."""
        self.thinker: int | None = None
        """The seat of a computer that is choosing."""
        self.badges: dict[int, str] = {}
        """By seat, a small picture on the rim of the face. Call `refresh` after a change."""
        self.is_solitaire = False
        """Whether only the first seat has a card, as in a puzzle."""
        self.star: Spot | None = None
        """Where a piece is to go."""
        self.bob = 0.0
        """How high the dice that wait for a touch are, from 0 to 1."""
        self._scene, self._preferences = scene, preferences
        self._arranged: _Arranged | None = None
        self._cards: _Cards | None = None
        self._unprepared: Iterator[object] = iter(())
        self.show(position, steps)

    def play_sound(self, beat: Beat) -> None:
        if beat.sound and not self.animator.hurried:
            self._scene.play(beat.sound)

    def _begin_beat(self, beat: Beat) -> None:
        self.play_sound(beat)
        self.on_beat(beat)

    def prepare_next(self) -> None:
        """Get one slow picture ready. Call it in frames that draw nothing."""
        next(self._unprepared, None)

    @property
    def screen(self) -> Screen:
        return self._scene.screen

    @property
    def area(self) -> Rect:
        """The part of the window for the board and the cards."""
        area = self.screen.rect
        if self.bar_height:
            cut_bottom(area, self.screen.px(self.bar_height))
        return area

    @property
    def layout(self) -> TableLayout:
        return self._arrange().layout

    @property
    def seats(self) -> dict[int, SeatCard]:
        return self._arrange().seats

    def _arrange(self) -> _Arranged:
        """Give the cards their places and the view its size, unless nothing has changed."""
        arranged_for = (self.screen, self._preferences.round_table, self.tool_count, self.has_pauses)
        if not self._arranged or self._arranged.arranged_for != arranged_for:
            self.view.roster.round_table = round_table = (
                self._preferences.round_table and not self.is_solitaire
            )
            in_play = self.setup.rules.seats[: 1 if self.is_solitaire else None]
            self.view.portrait = self.screen.portrait
            layout = arrange(
                self.screen,
                self.area,
                {seat: self.view.roster.facing(seat) for seat in in_play},
                lambda room: self.view.camera_for(room).rect,
                tool_count=self.tool_count,
                round_table=round_table,
            )
            with_pause = self.setup.people if self.has_pauses and round_table else ()
            seats = {
                seat: SeatCard(facing, self.screen, has_pause=seat in with_pause)
                for seat, facing in layout.cards.items()
            }
            self.view.covered = [*(it.closed_rect for it in seats.values()), *layout.tools, layout.spare]
            self.view.resize(layout.board)
            self._arranged = _Arranged(arranged_for, layout, seats)
            self._cards = None
            self._prepare_cards()
            self._unprepared = iter(self.view.prepare())
        return self._arranged

    @property
    def button_area(self) -> Facing | None:
        """Where the view wants the offer's buttons, if not on the open card."""
        self._arrange()
        return self.view.button_area(self.state)

    def quarters_for(self, seat: int | None = None) -> int:
        """The quarter turns for a dialog that concerns this seat, or else the one whose card is open."""
        return self.layout.cards[self.card.seat if seat is None else seat].quarters

    def show(
        self, position: Position[GameState], steps: Sequence[Step[GameState]], *, keeps_card: bool = False
    ) -> None:
        """Put everything where it is in this position, which these steps led to."""
        rules = self.setup.rules
        self.state = rules.conceal(position.state)
        self.view.show(self.state)
        self._standings = {seat: self.view.standing(self.state, seat) for seat in rules.seats}
        self._moods = moods_after(steps, self.state, self.view)
        self.last_move = latest_move(steps, self.view)
        self.animator.settle(
            position, self.animator.card.seat if keeps_card else self._seat_to_open(position)
        )
        self.refresh()

    def reseat(self, setup: Setup) -> None:
        """The same game goes on with these players."""
        if setup.players != self.setup.players:
            self.setup, self.view.roster.people = setup, setup.people
            self.view.roster.faces.update({player.seat: face_of(player) for player in setup.players})
            self._arranged = None  # Round the table, a computer's card faces the nearest person.
            self.refresh()

    def mood_of(self, seat: int) -> Mood:
        return "thinking" if seat == self.thinker else self._moods.get(seat, "calm")

    def _seat_to_open(self, position: Position[GameState]) -> int:
        rules = self.setup.rules
        if position.opening:
            return position.opening.thrower
        if winners := rules.winners(self.state):
            return winners[0]
        # Somebody who can only pass gets their card opened by the caption that says why, if there is one.
        can_only_pass = not rules.dice(self.state) and list(rules.choices(self.state)) == [PASS]
        return self.animator.card.seat if can_only_pass else rules.actor(self.state)

    def refresh(self) -> None:
        # A player without a name is called by their colour, in the language of the moment.
        self.view.roster.names.update(names_of(self.setup.players))
        self._cards = None

    @property
    def card(self) -> CardContent:
        return self.prompt or self.animator.card

    @property
    def colour(self) -> PlayerColour:
        """That of the player whose card is open."""
        return self.view.roster.colours[self.card.seat]

    @property
    def _is_folded(self) -> bool:
        has_only_words = not (
            self.card.dice or self.button_count or (self.card.caption and self.card.caption.picture)
        )
        return (self.asks_on_board and self.prompt is not None) or (self.is_solitaire and has_only_words)

    def open_card(self) -> OpenCard:
        return OpenCard(self.seats[self.card.seat], self.card, self.button_count if self.prompt else 0)

    def draw(self, surface: Surface, draw_pieces: Callable[[Surface], None] | None = None) -> None:
        """`draw_pieces` stands in for the method, to put marks under and over the pieces."""
        layout, animator, content = self.layout, self.animator, self.card
        self.view.draw_still(surface)
        self._tint_last_move(surface)
        (draw_pieces or self.draw_pieces)(surface)
        if not self._cards or self._cards.content != content:
            self._cards = self._lay_cards()
        self._cards.picture.draw(surface)
        card = self._cards.card
        draw_unthrown(surface, card, content.unthrown, self.bob)
        trays = [card.die(index) for index in range(len(content.dice))]
        if animator.throw:
            animator.throw.draw(surface, self.screen, layout.board, trays)
        else:
            for (centre, size), face in zip(trays, content.dice, strict=True):
                draw_die(surface, centre, size, face)
        if animator.confetti < 1:
            draw_confetti(
                surface, animator.confetti, [self.view.roster.colours[it] for it in animator.winners]
            )

    def draw_pieces(self, surface: Surface) -> None:
        self.view.draw_pieces(surface)
        if self.star:
            camera = self.view.camera
            art.put(surface, art.picture("album/star", _STAR * camera.unit), camera.point(self.star))

    def _lay_cards(self) -> _Cards:
        picture, content, card = Collage(), self.card, self.open_card()
        for seat, closed in self.seats.items():
            if seat != content.seat or self._is_folded:
                draw_closed(picture, closed, self._header(seat))
        if not self._is_folded:
            draw_open(picture, card, self._header(content.seat), content)
        return _Cards(content, picture, card)

    def _tint_last_move(self, surface: Surface) -> None:
        if move := self.last_move:
            view = self.view
            marks = Marks(surface, view.camera, view.roster.colours[move.seat], view.piece)
            marks.last_move(
                view.camera.point(move.spots[0]), view.camera.point(move.spots[-1]), view.tint_size
            )

    def _header(self, seat: int) -> CardHeader:
        roster = self.view.roster
        ranks = {it: self.setup.rules.rank(self.state, it) for it in self._standings}
        return CardHeader(
            roster.names[seat],
            roster.colours[seat],
            face_of(self.setup.player(seat), self.mood_of(seat)),
            self._standings[seat].gauge,
            is_ahead=not self.is_solitaire and ranks[seat] == max(ranks.values()) > min(ranks.values()),
            badge=self.badges.get(seat),
        )

    def _prepare_cards(self) -> None:
        """Draw the large sprites now, so that no frame of an animation has to."""
        scratch = opaque((1, 1))
        for seat, card in self.seats.items():
            draw_closed(scratch, card, self._header(seat))
            draw_open(scratch, OpenCard(card, CardContent(seat), 0), self._header(seat), CardContent(seat))
        prepare_dice(self.screen)
