"""Who sits on which chair, and in which colour, before a game begins."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.help import Help
from game.engine.rules import DEFAULT_SEATS, SEATS
from game.family.people import Person
from game.play.characters import CHARACTERS, free_character
from game.play.players import ANIMALS, FACES, Kind, Player, animal_for, default_players
from game.scenes.shared.language_button import following
from game.storage.people import PeopleStore
from game.ui.drawing.theme import PLAYER_COLOURS

_FILLING_ORDER = (0, 2, 1, 3)
"""Two players sit opposite each other."""


def free_animal(others: Iterable[Player]) -> str:
    """A face for a guest that nobody else at the table has."""
    taken = {it.face or animal_for(it.colour) for it in others}
    return min(ANIMALS, key=taken.__contains__)


class Seating:
    def __init__(self, people: PeopleStore, last: tuple[Player, ...]) -> None:
        """The `last` players sit down again. Without any, a guest and the easy computer take their places."""
        self._people = people
        self._chosen_seat: int | None = None
        is_remembered = _is_a_table(last)
        players = last if is_remembered else default_players(("human", "easy"))
        self.players = {it.seat: it for it in players}
        self._placeholders = set() if is_remembered else set(self.players)
        """The players whom nobody has asked for. Each gives way to the first of their kind who sits down."""
        self._left_over = set(self.players)
        """The chairs on which nobody new has sat down."""
        self.follow_people()

    @property
    def table(self) -> tuple[Player, ...]:
        return tuple(self.players[seat] for seat in sorted(self.players))

    @property
    def can_play(self) -> bool:
        return len(self.players) >= min(DEFAULT_SEATS)

    @property
    def next_seat(self) -> int | None:
        """The empty chair that a person gets next. There is none while a guest would give way instead."""
        return None if self._giving_way(to_human=True) is not None else self._empty_seat

    def _giving_way(self, *, to_human: bool) -> int | None:
        """The placeholder of the newcomer's kind, unless an empty chair was chosen."""
        alike = (it for it in self._placeholders if (self.players[it].kind == "human") == to_human)
        return next(alike, None) if self._chosen_seat is None else None

    @property
    def _empty_seat(self) -> int | None:
        return next(
            (it for it in (self._chosen_seat, *_FILLING_ORDER) if it in SEATS and it not in self.players),
            None,
        )

    def choose_seat(self, seat: int) -> None:
        self._chosen_seat = seat

    def seat_of(self, person: Person) -> int | None:
        return next((it.seat for it in self.players.values() if it.person_id == person.id), None)

    def seat_of_guest(self, face: str) -> int | None:
        asked_for = (it for it in self.players.values() if it.seat not in self._placeholders)
        return next((it.seat for it in asked_for if it.face == face and not it.person), None)

    def follow_people(self) -> None:
        """Take in new names and faces. Whoever was removed leaves, and whoever is unknown is a guest.

        Settings from before there were people can have one name on two chairs. The second is a guest.
        """
        seated: set[Person] = set()
        for player in self.table:
            person = self._people.person_of(player)
            if person and person.removed and player.seat not in self._placeholders:
                self.take_out(player.seat)
            elif person and not person.removed and person not in seated:
                seated.add(person)
                self.players[player.seat] = self._people.up_to_date(player)
                self._placeholders.discard(player.seat)
            elif player.kind == "human":
                face = player.face or animal_for(player.colour)
                self.players[player.seat] = replace(player, person="", face=face)

    # Each of these three returns whether a chair was free.

    def add_person(self, person: Person) -> bool:
        player = Player(0, "human", "", person.name, person.id, person.face, help=person.help)
        if (seat := self._sit(player, takes_placeholder=True)) is not None:
            self.offer_colour(seat, person.colour)
        return seat is not None

    def add_guest(self, face: str = "") -> bool:
        guest = Player(0, "human", "", face=face or free_animal(self.table))
        return self._sit(guest, takes_placeholder=bool(face)) is not None

    def add_computer(self, kind: Kind) -> bool:
        """It takes the chair of the computer that nobody has asked for, but never a guest's."""
        staying = [it for it in self.table if it.seat != self._giving_way(to_human=False)]
        computer = Player(0, kind, "", character=free_character(kind, staying))
        return self._sit(computer, takes_placeholder=True) is not None

    def take_out(self, seat: int) -> None:
        del self.players[seat]
        self._placeholders.discard(seat)
        self._chosen_seat = None

    def offer_colour(self, seat: int, colour: str) -> None:
        """A guest or a computer gives the colour up, but a person who has it keeps it."""
        holder = next((it for it in self.table if it.colour == colour), None)
        if colour in PLAYER_COLOURS and not (holder and holder.person):
            if holder:
                self._paint(holder.seat, self.players[seat].colour)
            self._paint(seat, colour)

    def next_face(self, seat: int) -> None:
        """A computer's next face is that of the next level."""
        player = self.players[seat]
        if player.kind == "human":
            taken = {it.face for it in self.table if it.seat != seat}
            face = following(player.face, [it for it in FACES if it not in taken or it == player.face])
            self.players[seat] = replace(player, face=face)
            self._people.change(player.person, face=face)
        else:
            kind = following(player.kind, list(CHARACTERS))
            self.players[seat] = replace(player, kind=kind, character=free_character(kind, self.table))

    def next_colour(self, seat: int) -> None:
        free = self._free_colours(seat)
        self._paint(seat, free[(free.index(self.players[seat].colour) + 1) % len(free)])

    def change_help(self, seat: int, level: Help) -> None:
        """A person keeps it at once. A guest's is remembered with the table."""
        self.players[seat] = player = replace(self.players[seat], help=level)
        self._people.change(player.person, help=level)

    def _sit(self, player: Player, *, takes_placeholder: bool) -> int | None:
        alike = self._giving_way(to_human=player.kind == "human") if takes_placeholder else None
        seat = next(
            (it for it in (alike, self._empty_seat, *self._making_room(player)) if it is not None), None
        )
        if seat is not None:
            free, usual = self._free_colours(seat), list(PLAYER_COLOURS)[seat]
            self.players[seat] = replace(player, seat=seat, colour=usual if usual in free else free[0])
            self._placeholders.discard(seat)
            self._left_over.discard(seat)
            self._chosen_seat = None
            self._tell_placeholders_apart()
        return seat

    def _making_room(self, newcomer: Player) -> list[int]:
        """At a full table a computer gets up for any human, and then last time's guest for a person."""
        computers = [it.seat for it in self.table if it.kind != "human" and newcomer.kind == "human"]
        guests = [it.seat for it in self.table if newcomer.person and not it.person]
        return [*computers, *(it for it in guests if it in self._left_over)]

    def _tell_placeholders_apart(self) -> None:
        for seat in self._placeholders:
            face = self.players[seat].face
            if face and sum(it.face == face for it in self.table) > 1:
                self.players[seat] = replace(self.players[seat], face=free_animal(self.table))

    def _paint(self, seat: int, colour: str) -> None:
        self.players[seat] = replace(self.players[seat], colour=colour)

    def _free_colours(self, seat: int) -> list[str]:
        taken = {player.colour for player in self.players.values() if player.seat != seat}
        return [colour for colour in PLAYER_COLOURS if colour not in taken]


def _is_a_table(players: tuple[Player, ...]) -> bool:
    """Whether the players that the settings remember can play together."""
    seats = {it.seat for it in players} & set(SEATS)
    colours = {it.colour for it in players} & set(PLAYER_COLOURS)
    return len(seats) == len(colours) == len(players) >= min(DEFAULT_SEATS)
