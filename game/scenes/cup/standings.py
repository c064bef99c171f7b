"""How the cup stands, and the way to its next game."""

from pygame import Rect, Vector2

from game.family.cups import Cup
from game.games.catalogue import GAMES
from game.i18n import _
from game.play.appearance import colour_of, face_of, name_of, names_of
from game.play.players import Player
from game.play.session import GameSession, Setup
from game.scenes.cup.trophy import TrophyPage, points_in_words
from game.scenes.shared.app import App
from game.scenes.shared.begin_game import begin_game
from game.scenes.shared.new_visitor import new_visitor_corner
from game.scenes.shared.notice import show_notices
from game.scenes.shared.page import Page
from game.scenes.shared.saved_game_cards import resume
from game.speech.sentences import sentences
from game.storage.cups import plan_for
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, grid, padded, rows
from game.ui.widgets import Button, Label, Panel, Picture, Widget


def _is_for(stand_in: Player, player: Player) -> bool:
    return (stand_in.person or stand_in.face) == (player.person or player.face)


class CupPage(Page):
    def __init__(self, app: App, cup: Cup, seated: tuple[Player, ...] = ()) -> None:
        """`seated` are the players of a game that has just ended."""
        super().__init__(app)
        self.cup = cup
        self._stand_ins = [it for it in seated if it.stands_in]
        self.cells: dict[tuple[str, int], Rect] = {}
        """Where the points of each game and seat are shown."""
        self.focus = "next"
        self._catch_up()

    def _catch_up(self) -> None:
        """Another copy of the program may have played on, and a guest may have chosen other help."""
        home = self.app.home
        home.catch_up()
        self.cup = home.cups.with_identity(self.cup.identity) or self.cup
        self.standings = home.settle_cup(self.cup)
        unfinished = (it for it in home.saved_games.of_cup(self.cup.identity) if not it.save.is_over)
        self._unfinished = next(
            (it for it in unfinished if it.save.setup.game.name == self.standings.next_game), None
        )

    @property
    def players(self) -> list[Player]:
        """The leader first."""
        known = map(self.app.people.up_to_date, self.cup.players)
        return sorted(known, key=lambda it: self.standings.place(it.seat))

    @property
    def speech(self) -> str:
        standings, name = self.standings, self.standings.next_game
        names = names_of(self.players)
        totals = [f"{names[it.seat]}: {points_in_words(standings.total(it.seat))}" for it in self.players]
        following = _("Next game: {game}").format(game=GAMES[name].title) if name else None
        return sentences(*(totals if standings.points else [_("Every place brings stars.")]), following)

    def update(self, seconds: float) -> None:
        show_notices(self.app)

    def back(self) -> None:
        self.app.pages.go_home()

    # The picture

    def build(self) -> list[Widget]:
        px, portrait, players = self.screen.px, self.screen.portrait, self.players
        widgets, room = self.sheet(_("Cup"))
        widgets += new_visitor_corner(self, widgets)
        foot = cut_bottom(room, px(62), px(10))
        widgets += self._games(cut_top(room, px(84 if portrait else 74), px(6)))
        room.height = min(room.height, len(players) * px(150 if portrait else 100))
        for player, row in zip(players, rows(room, len(players), px(6)), strict=True):
            widgets += self._row(player, row)
        return [*widgets, *self._buttons(foot)]

    def _columns(self, row: Rect) -> tuple[Rect, list[Rect], Rect]:
        """The places for the player, for each game, and for the total."""
        px, room = self.screen.px, Rect(row)
        player = cut_left(room, px(116 if self.screen.portrait else 236), px(4))
        total = cut_right(room, px(62 if self.screen.portrait else 110), px(4))
        return player, columns(room, len(self.cup.games), px(6)), total

    def _games(self, row: Rect) -> list[Widget]:
        px = self.screen.px
        _player, cells, total = self._columns(row)
        widgets: list[Widget] = [Picture(padded(total, px(4)), "common/trophy")]
        for name, cell in zip(self.cup.games, cells, strict=True):
            is_next = name == self.standings.next_game
            lid = Rect(0, 0, 4000, 3000).fit(cell)
            widgets.append(Panel(lid, theme.ACCENT if is_next else theme.CARD))
            widgets.append(Picture(padded(lid, px(5)), f"{name}/box"))
            if is_next or name in self.standings.points:
                sign = Rect(0, 0, px(28), px(28)).move_to(bottomright=lid.move(px(4), px(2)).bottomright)
                icon = "icons/play" if is_next else "icons/check"
                widgets.append(Panel(sign, theme.ACCENT if is_next else theme.SOFT_INK))
                widgets.append(Picture(padded(sign, px(6)), icon, theme.WHITE))
        return widgets

    def _row(self, player: Player, row: Rect) -> list[Widget]:
        px, standings, colour = self.screen.px, self.standings, colour_of(player)
        who, cells, total = self._columns(row)
        who = padded(who, px(4))
        face = cut_top(who, who.height - px(36)) if self.screen.portrait else cut_left(who, who.height, px(8))
        widgets: list[Widget] = [
            Panel(row, colour.light),
            Picture(face, face_of(player), colour),
            Label(
                who,
                name_of(player),
                16 if self.screen.portrait else 21,
                bold=True,
                centred=self.screen.portrait,
            ),
        ]
        for name, cell in zip(self.cup.games, cells, strict=True):
            self.cells[name, player.seat] = tray = cell.inflate(0, -px(12))
            widgets.append(Panel(tray, theme.PAPER))
            widgets += self._stars(standings.points.get(name, {}).get(player.seat, 0), padded(tray, px(5)))
        total = padded(total, px(4))
        rosette = cut_top(total, total.height // 2) if self.screen.portrait else cut_right(total, px(42))
        if standings.points and standings.place(player.seat) == 1:
            widgets.append(Picture(rosette, "common/ahead"))
        return [*widgets, Label(total, str(standings.total(player.seat)), 32, bold=True)]

    def _stars(self, count: int, room: Rect) -> list[Widget]:
        across, down = (2, 2) if self.screen.portrait else (4, 1)
        places = grid(Rect(0, 0, 1000 * across, 1000 * down).fit(room), across, down, 1)
        return [Picture(place, "album/star") for place in places[:count]]

    def _buttons(self, row: Rect) -> list[Widget]:
        if not (name := self.standings.next_game):
            words = _("Who gets the trophy?")
            return [Button(row, "next", self._go_on, "common/trophy", words, style="primary", size=24)]
        place = cut_left(row, self.screen.px(150 if self.screen.portrait else 236), self.screen.px(10))
        words = _("Continue") if self._unfinished else _("Play")
        return [
            Button(
                place,
                "give_up",
                self._give_up,
                "icons/give_up",
                _("Hold to end the cup"),
                style="danger",
                needs_hold=True,
                size=15,
            ),
            Button(
                row,
                "next",
                self._go_on,
                "icons/play",
                words,
                style="primary",
                size=26,
                spoken=f"{words}: {GAMES[name].title}",
            ),
        ]

    # What the buttons do

    def _go_on(self) -> None:
        """A game that was given up or deleted simply begins again."""
        app, promised = self.app, self.standings.next_game
        self._catch_up()
        if self.standings.next_game != promised:
            return  # The page now shows how far another copy has come.
        if not promised:
            app.home.cups.end(self.cup)
            app.pages.open(TrophyPage(app, self.standings, self.players, self, self._middle_of))
        elif self._unfinished:
            resume(app, self._unfinished)
        else:
            begin_game(app, self._new_game(promised))

    def _middle_of(self, game: str, seat: int) -> Vector2:
        return Vector2(self.cells[game, seat].center)

    def _new_game(self, name: str) -> GameSession:
        """It begins with the cup's own players, so that a lost cup can be rebuilt from it."""
        session = GameSession(self._setup(name), identity=self.cup.new_game_identity())
        away = [it for it in self._stand_ins if _is_for(it, session.setup.player(it.seat))]
        if len(away) < len(session.setup.people):  # With nobody left, the cup waits for its people.
            for computer in away:
                session.hand_over(computer)
        return session

    def _setup(self, name: str) -> Setup:
        game, plan = GAMES[name], plan_for(self.cup, name, self.app.settings)
        return Setup(
            game,
            plan.board_for(game),
            tuple(sorted(self.players, key=lambda it: it.seat)),
            game.house_rule_values(plan.house_rules),
            take_back=plan.take_back,
            real_dice=plan.real_dice,
        )

    def _give_up(self) -> None:
        """The finished games stay in the album, and an unfinished one goes on as a game by itself."""
        self.app.home.cups.end(self.cup)
        self.back()
