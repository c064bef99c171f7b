"""Positions as short texts, and the engine's states for them. Translation only: no rule lives here."""

from game.board_files.read_write import classic_board
from game.engine.rules import SEATS
from game.games.catalogue import GAMES
from game.games.mensch import state as mensch
from game.games.mensch.board import HOME
from game.games.popeye import state as popeye
from game.games.vlacek import state as vlacek


class Notation:
    """The rules for a query on the classic board, and its position as a state."""

    seats_key: str

    def __init__(self, query):
        game = GAMES[query["game"]]
        seats = tuple(sorted(map(int, query["position"][self.seats_key])))
        self.board = classic_board(game)
        self.rules = game.make_rules(
            self.board, seats, game.house_rule_values(query.get("house_rules") or {})
        )
        self.state = self.read(query["position"], query)

    def write(self, state):
        position = self.describe(state)
        if winners := self.rules.winners(state):
            position["winners"] = list(winners)
        return position

    def by_seat(self, describe):
        return {str(seat): describe(seat) for seat in self.rules.seats}


class Mensch(Notation):
    seats_key = "pieces"

    def name(self, place):
        if place in self.board.zone_of:
            return f"z{self.board.zones[self.board.zone_of[place]].gate}.{self.board.points[place]}"
        return "home" if place == HOME else str(place)

    def read(self, position, query):
        places = {self.name(place): place for place in (HOME, *range(len(self.board.cells)))}
        pieces = (sorted(places[name] for name in position["pieces"].get(str(seat), ())) for seat in SEATS)
        bonus = position.get("bonus")
        return mensch.State(tuple(map(tuple, pieces)), query["turn"], None if bonus is None else int(bonus))

    def describe(self, state):
        position = {"pieces": self.by_seat(lambda seat: sorted(map(self.name, state.pieces[seat])))}
        position["bonus"] = state.bonus
        if self.rules.winners(state):
            position["scores"] = self.by_seat(lambda seat: self.rules.score(state, seat))
        return position


class Vlacek(Notation):
    seats_key = "trains"

    def name(self, square):
        for track, route in zip(self.board.side_tracks, self.board.side_routes, strict=True):
            if square in route[1:-1]:
                return f"{track.kind}.{route.index(square)}"
        return str(square)

    def read(self, position, query):
        squares = {self.name(square): square for square in range(len(self.board.cells))}

        def train(text):
            if text == "waiting":
                return vlacek.Train(waiting=True)
            square, heading, *pending = text.split()
            return vlacek.Train(squares[square], heading == "back", *pending)

        trains = {int(seat): train(text) for seat, text in position["trains"].items()}
        return vlacek.State(tuple(map(trains.get, SEATS)), query["turn"])

    def describe(self, state):
        def text(seat):
            train = state.train(seat)
            words = [self.name(train.square), "back" if train.homeward else "out", train.pending]
            return "waiting" if train.waiting else " ".join(filter(None, words))

        return {"trains": self.by_seat(text)}


class Popeye(Notation):
    seats_key = "balls"

    def read(self, position, query):
        rows = tuple(query["course"])
        self.names = {None: "done"}
        for y, row in enumerate(rows):
            for x, mark in enumerate(row):
                self.names[y * len(row) + x] = "tee" if mark == "T" else f"{chr(ord('a') + x)}{y + 1}"
        fields = {name: field for field, name in self.names.items()}
        return popeye.State(
            rows,
            olivia=fields[position["olivia"]],
            brutus=fields[position["brutus"]],
            balls=tuple(fields[position["balls"].get(str(seat), "done")] for seat in SEATS),
            holed=tuple(position["holed"].get(str(seat), 0) for seat in SEATS),
            turn=query["turn"],
            starter=query["starter"],
            flag=position["flag"],
            phase="throw",
        )

    def describe(self, state):
        return {
            "flag": state.flag,
            "olivia": self.names[state.olivia],
            "brutus": self.names[state.brutus],
            "balls": self.by_seat(lambda seat: self.names[state.balls[seat]]),
            "holed": self.by_seat(lambda seat: state.holed[seat]),
        }


def notation_for(query):
    return {"mensch": Mensch, "vlacek": Vlacek, "popeye": Popeye}[query["game"]](query)
