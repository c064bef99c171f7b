"""The throw for who starts, which every game begins with."""

from msgspec import Struct

from game.engine.events import Event, OpeningTied, StarterFound, Thrown


class Opening(Struct, frozen=True):
    contenders: tuple[int, ...]
    faces: tuple[int, ...] = ()
    """What the first few contenders have thrown."""

    @property
    def thrower(self) -> int:
        return self.contenders[len(self.faces)]

    @property
    def starter(self) -> int | None:
        return self.contenders[0] if len(self.contenders) == 1 else None

    def throw(self, face: int, *, lowest_starts: bool) -> tuple["Opening", list[Event]]:
        events: list[Event] = [Thrown(self.thrower, (face,))]
        faces = (*self.faces, face)
        if len(faces) < len(self.contenders):
            return Opening(self.contenders, faces), events
        best = min(faces) if lowest_starts else max(faces)
        leaders = tuple(seat for seat, thrown in zip(self.contenders, faces, strict=True) if thrown == best)
        events.append(StarterFound(leaders[0]) if len(leaders) == 1 else OpeningTied(leaders[0], leaders))
        return Opening(leaders), events
