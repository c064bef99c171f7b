"""Mensch in words. A zone is named by the square of its gate, and squares are numbered as in a board file."""

from game.engine.actions import Action
from game.engine.describer import Describer
from game.games.mensch.board import HOME
from game.games.mensch.rules import MenschRules
from game.games.mensch.state import Jumped, Move, Pushed, State
from game.i18n import _, ngettext
from game.speech.sentences import sentences


class MenschDescriber(Describer[MenschRules, State]):
    def choice(self, state: State, action: Action) -> str:
        events = self.rules.apply(state, action)[1]
        if isinstance(action, Move):
            way = _("From {origin} to {target}").format(
                origin=self._place(action.origin), target=self._place(action.target)
            )
        elif isinstance(events[0], Jumped):
            way = _("Jump to {target}").format(target=self._place(events[0].gate))
        else:
            way = _("Stay")
        pushed = [
            self.names[shove.seat] for event in events if isinstance(event, Pushed) for shove in event.chain
        ]
        return sentences(way, _("Pushes: {names}").format(names=", ".join(pushed)) if pushed else None)

    def piece(self, state: State, action: Action) -> str | None:
        return (
            _("Piece: {place}").format(place=self._place(action.origin)) if isinstance(action, Move) else None
        )

    def player(self, state: State, seat: int) -> str:
        own, score = state.pieces[seat], self.rules.score(state, seat)
        out = [self._place(place) for place in own if place != HOME]
        at_home = _("At home: {count}").format(count=own.count(HOME)) if HOME in own else None
        return sentences(
            *out, at_home, ngettext("{count} point", "{count} points", score).format(count=score)
        )

    def board(self, state: State) -> str:
        board = self.rules.board
        gates = ", ".join(str(gate) for gate in sorted(zone.gate for zone in board.zones))
        return _("The track runs from 0 to {last}. Gates: {gates}").format(
            last=len(board.track) - 1, gates=gates
        )

    def way_to(self, state: State, square: int) -> str:
        return _("The star: {place}").format(place=self._place(square))

    def _place(self, place: int) -> str:
        board = self.rules.board
        if place == HOME:
            return _("home")
        if place in board.points:
            points, gate = board.points[place], board.zones[board.zone_of[place]].gate
            return ngettext("zone {gate}, {count} point", "zone {gate}, {count} points", points).format(
                gate=gate, count=points
            )
        if place in board.springboards:
            return _("springboard {square}, for gate {gate}").format(
                square=place, gate=board.springboards[place]
            )
        is_gate = any(place == zone.gate for zone in board.zones)
        return (_("gate {square}") if is_gate else _("square {square}")).format(square=place)
