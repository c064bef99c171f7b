"""What the voice says at the table: less as people get the hang of a game, and more when they hesitate."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from random import Random

from game.engine.actions import Throw
from game.engine.events import Event, OpeningTied, StarterFound, TurnLost
from game.i18n import N_, _
from game.play.session import GameSession
from game.speech.sentences import one_of, sentences
from game.speech.voice import Voice
from game.ui.board.caption import Caption, Remark

REMINDER_SECONDS = (10, 30)
"""After the last reminder it stays silent, since the family may have left the table."""
_LATEST_REMINDER = 2
"""A reminder that is more seconds overdue was missed while the window was minimised or the computer slept."""
_TIMES_EXPLAINED = 2
_TURNS_GREETED = 3
_LOST_TURNS_EXPLAINED = (1, 8)
"""For each player and reason. Hearing it more often feels like nagging."""
_MOST_FACES_SPOKEN = 3
_A_LONE_PLAYER_IS_NAMED_EVERY = 5
_SHARE_OF_BARE_NAMES = 0.8
_GREETINGS = (
    N_("Your turn, {name}."),
    N_("Now you, {name}."),
    N_("{name}, off you go!"),
    N_("Over to {name}."),
    N_("It is {name}’s turn."),
)


@dataclass(frozen=True)
class Asked:
    """A question to a person, as the card puts it."""

    seat: int
    words: str
    needed: Sequence[int] = ()
    """The faces that the throw should show. `words` name them too."""
    has_hint: bool = False
    explanation: str = ""
    """A new rule that is shown with the question."""


class Narrator:
    def __init__(
        self, voice: Voice, session: GameSession, names: dict[int, str], clock: Callable[[], float]
    ) -> None:
        self._voice = voice
        self._session = session
        self._names = names
        self._clock = clock
        self._random = Random(session.setup.seed)
        self._counts = Counter[Hashable]()
        self._last_greeting = ""
        self._last_asked: int | None = None
        self._last_shown: tuple[Event, str] | None = None
        self._asked: Asked | None = None
        self._reminders: list[float] = []

    def ask(self, asked: Asked) -> None:
        seat, steps = asked.seat, self._session.match.steps
        is_new_turn = not steps or steps[-1].seat != seat or self._has_turn_ended()
        learner = None if self._session.match.position.opening else seat  # The opening is explained to all.
        instruction = asked.words if self._count((learner, asked.words)) <= _TIMES_EXPLAINED else None
        is_need_due = asked.needed and is_new_turn and _is_due(self._count((seat, tuple(asked.needed))))
        need = _need(asked) if is_need_due and not (asked.explanation or instruction) else None
        greeting = self._greeting(seat) if is_new_turn else None
        self._asked, self._last_asked = asked, seat
        self.wait_afresh()
        if words := sentences(greeting, asked.explanation, instruction, need):
            self._voice.say_next(words)

    def answered(self) -> None:
        self._asked = None
        self._voice.drop_next()

    def reword(self, words: str) -> None:
        """The open question is now put in another language."""
        if self._asked:
            self._asked = replace(self._asked, words=words, explanation="")

    def hinted(self) -> None:
        """The hint is on show, so no reminder points to it any more."""
        if self._asked:
            self._asked = replace(self._asked, has_hint=False)
        self.wait_afresh()

    def wait_afresh(self) -> None:
        """Somebody is busy with the question, so they do not need a reminder yet."""
        explaining = self._voice.seconds_for(self._asked.explanation) if self._asked else 0
        self._reminders = [self._clock() + explaining + seconds for seconds in REMINDER_SECONDS]

    def tick(self) -> None:
        if self._reminders and self._clock() > self._reminders[0] + _LATEST_REMINDER:
            self.wait_afresh()
        if (asked := self._asked) and self._reminders and self._clock() >= self._reminders[0]:
            del self._reminders[0]
            # Whoever hesitated hears the instruction once more at its next turn.
            self._counts[asked.seat, asked.words] = _TIMES_EXPLAINED - 1
            if asked.has_hint and not self._reminders:
                self._voice.say_next(_("Tap the light bulb, and I will help."))
            else:
                self._voice.say_next(sentences(self._names[asked.seat], asked.words))

    def show(self, event: Event, caption: Caption, remark: Remark) -> None:
        """A caption has come up for an event. It is read out as often as `remark` says."""
        is_person = event.seat in self._session.setup.people
        if (event, caption.text) == self._last_shown:
            return
        self._last_shown = event, caption.text
        if event.reveals_secret:
            is_spoken = any(
                step.seat in self._session.setup.people for step in self._session.match.steps[-2:]
            )
        elif isinstance(event, StarterFound | OpeningTied) or remark == "always":
            is_spoken = True
        elif isinstance(event, TurnLost) and is_person:
            is_spoken = self._count((event.seat, event.reason)) in _LOST_TURNS_EXPLAINED
        else:
            is_spoken = (
                remark == "sometimes" and is_person and _is_due(self._count((event.kind, caption.picture)))
            )
        if is_spoken:
            # Whoever was asked last is known. Anybody else is named, unless the caption does that.
            is_known = (
                event.seat == self._last_asked
                or event.reveals_secret
                or isinstance(event, StarterFound | OpeningTied)
            )
            self._voice.remark(caption.text if is_known else sentences(self._names[event.seat], caption.text))

    def _greeting(self, seat: int) -> str | None:
        """A whole sentence at first and now and then, and otherwise only the name."""
        turns = self._count(("turns", seat))
        throws = (step for step in reversed(self._session.match.steps) if isinstance(step.action, Throw))
        is_alone = next((step.seat for step in throws), None) == seat  # All others have finished.
        if turns > _TURNS_GREETED:
            if is_alone and turns % _A_LONE_PLAYER_IS_NAMED_EVERY:
                return None
            if self._random.random() < _SHARE_OF_BARE_NAMES:
                return self._names[seat]
        self._last_greeting = self._random.choice([it for it in _GREETINGS if it != self._last_greeting])
        return _(self._last_greeting).format(name=self._names[seat])

    def _has_turn_ended(self) -> bool:
        match = self._session.match
        return match.position.turns > match.steps[-1].before.turns

    def _count(self, key: Hashable) -> int:
        self._counts[key] += 1
        return self._counts[key]


def _is_due(count: int) -> bool:
    """The 1st, 2nd, 4th, 8th time and so on."""
    return count.bit_count() == 1


def _need(asked: Asked) -> str | None:
    if len(asked.needed) > _MOST_FACES_SPOKEN:
        return None
    return _("You need a {faces}.").format(faces=one_of(asked.needed))
