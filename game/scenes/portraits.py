"""How a set-up is shown: its players' names and colours, its view, and a small picture of its board."""

from typing import TYPE_CHECKING, Any

from pygame import Surface

from game.catalogue import room
from game.definition import Game
from game.engine.rules import SEATS
from game.i18n import _
from game.sitting import Player, Setup, clean_name
from game.ui.cast import Cast
from game.ui.theme import PLAYER_COLOURS, PlayerColour

if TYPE_CHECKING:
    from game.ui.view import View


def name_of(player: Player) -> str:
    return clean_name(player.name) or _(colour_of(player).name)


def colour_of(player: Player) -> PlayerColour:
    return PLAYER_COLOURS.get(player.colour) or list(PLAYER_COLOURS.values())[player.seat % len(SEATS)]


def view_type(game: Game) -> "type[View[Any]]":
    view: type[View[Any]] = room(game, "view").VIEW
    return view


def cast_of(setup: Setup) -> Cast:
    taken = {player.seat: colour_of(player) for player in setup.players}
    spare = (colour for colour in PLAYER_COLOURS.values() if colour not in taken.values())
    colours = tuple(taken.get(seat) or next(spare) for seat in SEATS)
    return Cast(colours, {player.seat: name_of(player) for player in setup.players}, setup.people)


def view_of(setup: Setup, state: Any) -> "View[Any]":
    view = view_type(setup.game)(setup.rules, cast_of(setup))
    view.show(setup.rules.conceal(state))
    return view


def board_picture(setup: Setup, state: Any, size: tuple[int, int]) -> Surface:
    picture = Surface(size).convert()
    view = view_of(setup, state)
    view.resize(picture.get_rect())
    view.draw_still(picture)
    view.draw_pieces(picture)
    return picture
