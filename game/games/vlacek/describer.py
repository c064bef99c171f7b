"""Můj vláček in words."""

from game.engine.actions import Action
from game.engine.describer import Describer
from game.engine.events import Event
from game.games.vlacek.board import STATION, Effect
from game.games.vlacek.rules import VlacekRules, steps_to_go
from game.games.vlacek.state import Drive, DuelBegan, HandsShown, State, Stopped, Train
from game.i18n import N_, _, ngettext
from game.speech.sentences import sentences

HAND_NAMES = {"paper": N_("Paper"), "scissors": N_("Scissors"), "stone": N_("Stone")}
_EFFECTS: dict[Effect, str] = {
    "signal": N_("The signal"),
    "button": N_("The button"),
    "brake": N_("The brake"),
    "bike": N_("The cycle path"),
    "doksy": N_("A swim at Doksy"),
}


class VlacekDescriber(Describer[VlacekRules, State]):
    def choice(self, state: State, action: Action) -> str | None:
        if not isinstance(action, Drive):
            return None  # Trying a hand on the rules would need the other player's secret.
        after, events = self.rules.apply(state, action)
        words = [_("Cycle path") if action.by_bike else _("Rails"), self._left(after.train(state.turn))]
        for event in events:
            if isinstance(event, Stopped):
                words.append(_(_EFFECTS[event.effect]))
            elif isinstance(event, DuelBegan):
                words.append(_("A duel: {name}").format(name=self.names[event.sitter]))
        return sentences(*words)

    def event(self, event: Event) -> str | None:
        if not isinstance(event, HandsShown):
            return None
        hands = zip((event.seat, event.sitter), event.hands, strict=True)
        return sentences(*(f"{self.names[seat]}: {_(HAND_NAMES[hand])}" for seat, hand in hands))

    def player(self, state: State, seat: int) -> str:
        train = state.train(seat)
        if train.waiting:
            return _("Still in the station")
        heading = _("On the way home") if train.homeward else _("On the way out")
        return sentences(heading, self._left(train), train.pending and _(_EFFECTS[train.pending]))

    def way_to(self, state: State, square: int) -> str | None:
        """The star and each Special Square before it, by the steps along the rails."""
        train, board = state.train(state.turn), self.rules.board
        at, homeward, steps, stops = train.square, train.homeward, 0, []
        while at != square:
            if at == STATION and homeward:
                return None  # The star has been left behind.
            homeward |= at == board.terminus
            at = board.step(at, homeward, turn_off=not steps and train.pending == "doksy")
            steps += 1
            if effect := board.effect(at, homeward):
                stops.append(f"{_(_EFFECTS[effect])}: {steps}")
        return sentences(_("The star: {place}").format(place=steps), *stops)

    def _left(self, train: Train) -> str:
        left = steps_to_go(self.rules.board, train)
        return ngettext("{count} square to go", "{count} squares to go", left).format(count=left)
