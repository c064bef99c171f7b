"""Popeye in words. Fields are named as on a chess board, but with row 1 at the top."""

from string import ascii_uppercase

from game.engine.actions import Action
from game.engine.describer import Describer
from game.games.popeye.rules import PopeyeRules
from game.games.popeye.state import Figure, Holed, Place, Ride, State, Stroke
from game.i18n import N_, _, ngettext
from game.speech.sentences import sentences

_FIGURES: dict[Figure, str] = {"ball": N_("Ball"), "olivia": N_("Olivia"), "brutus": N_("Brutus")}


class PopeyeDescriber(Describer[PopeyeRules, State]):
    def choice(self, state: State, action: Action) -> str | None:
        if not isinstance(action, Stroke | Ride | Place):
            return None
        figure = action.figure if isinstance(action, Stroke) else state.rider or "ball"
        after, events = self.rules.apply(state, action)
        move = _("{figure} to {field}").format(
            figure=_(_FIGURES[figure]), field=self._field(state, action.target)
        )
        words = [move, self._way(state, state.field_of(figure), action.target)]
        if any(isinstance(event, Holed) for event in events):
            words.append(_("The ball goes into the hole"))
        elif after.rider:
            words.append(_("The cart gives a free ride"))
        elif after.phase == "place":
            words.append(_("Olivia helps on her coaster."))
        elif figure != "ball":
            words.append(self._company(after, action.target))
        return sentences(*words)

    def piece(self, state: State, action: Action) -> str | None:
        if not isinstance(action, Stroke):
            return None
        return f"{_(_FIGURES[action.figure])}: {self._field(state, state.field_of(action.figure))}"

    def player(self, state: State, seat: int) -> str:
        ball, count, course = state.balls[seat], state.holed[seat], self.rules.course(state)
        holed = ngettext("{count} ball holed", "{count} balls holed", count).format(count=count)
        if ball is None:
            return holed
        way = state.flag and _("To the flag: {way}").format(
            way=self._way(state, ball, course.targets[state.flag])
        )
        held = _("Brutus holds the ball") if self.rules.is_with_brutus(state, ball) else None
        return sentences(f"{_('Ball')}: {self._field(state, ball)}", way or None, held, holed)

    def board(self, state: State) -> str:
        course = self.rules.course(state)
        things = [(_("Flag"), course.targets[state.flag])] if state.flag else []
        things += [(_("Olivia"), state.olivia), (_("Brutus"), state.brutus)]
        things += [(_("Cart"), field) for field in sorted(course.caddies)]
        return sentences(*(f"{name}: {self._field(state, field)}" for name, field in things))

    def _field(self, state: State, field: int) -> str:
        column, row = self.rules.course(state).cell(field)
        laps, letter = divmod(column, len(ascii_uppercase))
        return f"{ascii_uppercase[letter] * (laps + 1)} {row + 1}"

    def _way(self, state: State, origin: int, target: int) -> str:
        (from_x, from_y), (x, y) = map(self.rules.course(state).cell, (origin, target))
        legs = (
            (x - from_x, _("{count} right")),
            (from_x - x, _("{count} left")),
            (y - from_y, _("{count} down")),
            (from_y - y, _("{count} up")),
        )
        return ", ".join(words.format(count=count) for count, words in legs if count > 0)

    def _company(self, state: State, field: int) -> str:
        """The flag and the balls that share a field's coaster."""
        course = self.rules.course(state)
        coaster = course.coaster_fields[course.coaster_of[field]]
        there = [_("Flag")] if course.targets[state.flag] in coaster else []
        there += [self.names[seat] for seat in self.rules.seats if state.balls[seat] in coaster]
        return _("On that coaster: {things}").format(things=", ".join(there)) if there else ""
