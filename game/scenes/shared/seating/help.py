"""The owl that helps a player: its pictures and words, and changing how much it helps."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from game.engine.help import Help
from game.i18n import N_, _
from game.play.appearance import colour_of, face_of, name_of
from game.play.players import HELPS, Player
from game.play.session import GameSession
from game.scenes.shared.app import App
from game.ui.drawing.layout import columns, cut_left
from game.ui.widgets import Button, Picture, Widget

_WORDS: dict[Help, str] = {
    "none": N_("The owl is asleep. {name} plays without help."),
    "some": N_("The owl helps {name} a little."),
    "much": N_("The owl helps {name} a lot."),
}


def owl_picture(level: Help) -> str:
    return f"help/{level}"


def help_in_words(player: Player) -> str:
    return _(_WORDS[player.help]).format(name=name_of(player))


def owl_button(app: App, rect: Rect, player: Player, change: Callable[[Help], None]) -> Button:
    """Each tap leads to the next level, which the voice explains."""

    def go_on_to(level: Help) -> None:
        change(level)
        if not app.voice.serves_screen_reader:  # That one reads the button again by itself.
            app.voice.say(help_in_words(replace(player, help=level)))

    action = partial(go_on_to, HELPS[(HELPS.index(player.help) + 1) % len(HELPS)])
    return Button(rect, ("help", player.seat), action, owl_picture(player.help), spoken=help_in_words(player))


def owl_row(app: App, session: GameSession, change: Callable[[int, Help], None], room: Rect) -> list[Widget]:
    """Each person's face with their owl, side by side."""
    people, px = [it for it in session.setup.players if it.seat in session.setup.people], app.screen.px
    if not people:
        return []
    row = room.inflate(min(0, len(people) * round(2.2 * room.height) - room.width), 0)
    widgets = list[Widget]()
    for player, cell in zip(people, columns(row, len(people), px(10)), strict=True):
        face = Picture(cut_left(cell, cell.width * 2 // 5, px(2)), face_of(player), colour_of(player))
        widgets += [face, owl_button(app, cell, player, partial(change, player.seat))]
    return widgets


def change_help(app: App, session: GameSession, seat: int, level: Help) -> None:
    """For this game and the later ones. A guest's help is kept with the last players and the cup."""
    player = session.setup.player(seat).credited
    session.change_help(seat, level)
    if person := app.people.person_of(player):
        app.people.change(person.id, help=level)
        return
    last = app.settings.players
    app.preferences.change(players=tuple(replace(it, help=level) if it == player else it for it in last))
    if (cup := app.home.cups.cup_of(session.identity)) and player in cup.players:
        app.home.cups.change_help(cup, seat, level)
