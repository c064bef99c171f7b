"""Asks the rules what a throw would lead to, so that the picture can show it beforehand."""

from game.engine.actions import FACES, Throw
from game.engine.events import Event
from game.games.vlacek.rules import VlacekRules
from game.games.vlacek.state import Departed, Drove, SignalCleared, State, Turned
from game.ui.board.need import Need


def need(rules: VlacekRules, state: State) -> Need | None:
    """The faces that set the train off, turn its light green, bring it home or let it turn round."""
    endings = {face: _endings(rules, state, face) for face in FACES}

    def faces_with(kind: type[Event]) -> tuple[int, ...]:
        return tuple(
            face
            for face in FACES
            if any(isinstance(it, kind) for _after, events in endings[face] for it in events)
        )

    winning = tuple(face for face in FACES if any(rules.winners(after) for after, _events in endings[face]))
    prizes = {
        "set_off": faces_with(Departed),
        "green": faces_with(SignalCleared),
        "home": winning,
        "turn": faces_with(Turned) if rules.exact_terminus else (),
    }
    return next((Need(faces, f"vlacek/{prize}") for prize, faces in prizes.items() if faces), None)


def faces_to(rules: VlacekRules, state: State, square: int) -> tuple[int, ...]:
    """The faces with which the train whose turn it is could drive to this square."""
    return tuple(
        face
        for face in FACES
        if any(driven(events)[-1:] == [square] for _after, events in _endings(rules, state, face))
    )


def driven(events: list[Event]) -> list[int]:
    """Each square that a train enters."""
    return [square for event in events if isinstance(event, Drove) for square in event.path]


def _endings(rules: VlacekRules, state: State, face: int) -> list[tuple[State, list[Event]]]:
    """What this throw leads to. With a bike it leads two ways."""
    after, events = rules.apply(State(state.trains, state.turn), Throw((face,)))
    return [rules.apply(after, way) for way in rules.choices(after)] if after.face else [(after, events)]
