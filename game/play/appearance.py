"""How a set-up is shown: its players' names and colours, its view, and a small picture of its board."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from pygame import Surface

from game.engine.chance import Lots
from game.engine.definition import Board, Game
from game.engine.rules import SEATS, GameState
from game.i18n import _
from game.i18n.letters import isolated
from game.play.characters import Mood, character_of
from game.play.players import FACES, Player, animal_for, clean_name
from game.play.session import Setup
from game.speech.pronunciation import without_emoji
from game.ui import text
from game.ui.board.roster import Roster
from game.ui.drawing.surfaces import opaque
from game.ui.drawing.theme import PLAYER_COLOURS, PlayerColour

if TYPE_CHECKING:
    from game.ui.board.view import GameView


class Somebody(Protocol):
    """A player, or one of the family's people."""

    @property
    def name(self) -> str: ...

    @property
    def face(self) -> str: ...

    @property
    def colour(self) -> str: ...


def name_of(player: Somebody) -> str:
    """For showing. Without a name, or with one that no font here can draw, a player goes by their colour."""
    name = clean_name(player.name)
    if isinstance(player, Player) and player.kind != "human" and (player.character or not name):
        return character_of(player).capitalize()
    return isolated(name) if text.is_legible(name) else _(colour_of(player).name)


def names_of(players: Sequence[Player]) -> dict[int, str]:
    """By seat. The colour is added to a name that sounds like another's, or is all emoji and has no sound."""
    names = {player.seat: name_of(player) for player in players}
    sounds = {seat: without_emoji(name).casefold() for seat, name in names.items()}
    for player in players:
        if [*sounds.values(), ""].count(sounds[player.seat]) > 1:
            names[player.seat] += f" ({_(colour_of(player).name)})"
    return names


def who_wins(names: list[str]) -> str:
    *others, last = names
    if others:
        return _("{names} and {last} win!").format(names=", ".join(others), last=last)
    return _("{name} wins!").format(name=last)


def colour_of(player: Somebody) -> PlayerColour:
    seat = player.seat if isinstance(player, Player) else 0
    return PLAYER_COLOURS.get(player.colour) or list(PLAYER_COLOURS.values())[seat % len(SEATS)]


def face_of(player: Somebody, mood: Mood = "calm") -> str:
    """A picture to draw in `colour_of(player)`. Only computer players show a mood."""
    if isinstance(player, Player) and player.kind != "human":
        face = f"computers/{character_of(player)}"
        return face if mood == "calm" else f"{face}+computers/moods/{mood}"
    return f"faces/{player.face if player.face in FACES else animal_for(player.colour)}"


def roster_of(setup: Setup) -> Roster:
    taken = {player.seat: colour_of(player) for player in setup.players}
    spare = (colour for colour in PLAYER_COLOURS.values() if colour not in taken.values())
    colours = tuple(taken.get(seat) or next(spare) for seat in SEATS)
    names = names_of(setup.players)
    return Roster(colours, names, setup.people, faces={it.seat: face_of(it) for it in setup.players})


def view_of(setup: Setup, state: GameState) -> "GameView":
    view = setup.game.graphics.view(setup.rules, roster_of(setup))
    view.show(setup.rules.conceal(state))
    return view


def full_table(game: Game, board: Board) -> tuple[Setup, GameState]:
    """Four players, and the state before their first throw. It is the same every time."""
    players = tuple(
        Player(seat, "human", colour) for seat, colour in zip(SEATS, PLAYER_COLOURS, strict=False)
    )
    setup = Setup(game, board, players, {}, seed=0)
    return setup, setup.rules.set_up(Lots(setup.seed))[0]


def board_picture(setup: Setup, state: GameState, size: tuple[int, int]) -> Surface:
    picture = opaque(size)
    view = view_of(setup, state)
    view.resize(picture.get_rect())
    view.draw_still(picture)
    view.draw_pieces(picture)
    return picture
