"""What a screen reader is told at the table: every throw and move, each choice, and the position."""

from game.engine.actions import PASS, Action, Throw
from game.engine.events import Event, GameEnded, Thrown, TurnEnded
from game.engine.match import Step
from game.engine.rules import GameState
from game.i18n import _
from game.play.narrator import Asked
from game.play.session import GameSession
from game.speech.sentences import one_of, sentences
from game.speech.voice import Voice
from game.ui.board.caption import Caption


class Announcer:
    def __init__(self, voice: Voice, session: GameSession, names: dict[int, str]) -> None:
        self._voice = voice
        self._session = session
        self._names = names
        self._describer = session.setup.game.logic.describer(session.setup.rules, names)
        self._told: set[str] = set()
        """The captions of the current action, each of which is told once."""
        self._has_asked = False

    def ask(self, asked: Asked) -> None:
        need = _("You need a {faces}.").format(faces=one_of(asked.needed)) if asked.needed else None
        keys = None if self._has_asked else _("Tab goes through the choices, and D describes the position.")
        self._has_asked = True
        words = for_keys(asked.words)
        self._voice.say_next(sentences(keys, self._names[asked.seat], asked.explanation, words, need))

    def typed(self, faces: tuple[int, ...]) -> None:
        """Some of the real dice have been entered. The whole throw is told like any other."""
        self._voice.say(sentences(", ".join(map(str, faces)), _("And the next die?")))

    def jumped(self, dice: tuple[int, ...]) -> None:
        """After an undo or a redo, the dice that lie there are not the ones that were last told."""
        if dice:
            self._voice.say_next(sentences(_dice(dice)))

    def acted(self, step: Step[GameState]) -> None:
        """An action has been taken, and is about to be shown."""
        rules, name = self._session.setup.rules, self._names[step.seat]
        before = rules.conceal(step.before.state)
        self._told.clear()
        if isinstance(step.action, Throw):
            faces = ", ".join(map(str, step.action.faces))
            self._voice.say_next(_("{name} throws {faces}.").format(name=name, faces=faces))
        elif not rules.is_secret(before) and (step.action != PASS or len(rules.choices(before)) > 1):
            self._voice.say_next(sentences(name, self._describer.choice(before, step.action)))
        elif step.action == PASS and not isinstance(step.events[0], TurnEnded):
            self._voice.say_next(sentences(name))

    def show(self, event: Event, caption: Caption) -> None:
        if isinstance(event, Thrown | GameEnded):
            return
        for words in (caption.text, self._describer.event(event)):
            if words and words not in self._told:
                self._told.add(words)
                self._voice.say_next(sentences(words))

    def choice(self, action: Action, label: str | None) -> str:
        """`label` is that of the action's button, if it has one."""
        match = self._session.match
        number = list(match.legal_actions).index(action) + 1
        if self._would_give_away(action):
            return _("A secret hand")
        return (
            self._describer.choice(match.state, action) or label or _("Move {number}").format(number=number)
        )

    def _would_give_away(self, action: Action) -> bool:
        """Whether a person has yet to answer this secret choice. They can hear the screen reader too."""
        match = self._session.match
        is_an_answer = match.state != match.position.state  # Somebody else's choice is being concealed.
        if is_an_answer or not match.rules.is_secret(match.state):
            return False
        after, _events = match.rules.apply(match.state, action)
        return match.rules.actor(after) in self._session.setup.people

    def piece(self, action: Action) -> str:
        return self._describer.piece(self._session.match.state, action) or _("A piece that can move")

    def position(self, standings: dict[int, str], dice: tuple[int, ...]) -> str:
        """The actor comes first. `standings` serve where the game has no words of its own."""
        match = self._session.match
        seats = sorted(standings, key=lambda seat: (seat < match.actor, seat))
        players = [
            f"{self._names[it]}: {self._describer.player(match.state, it) or standings[it]}" for it in seats
        ]
        return sentences(_dice(dice) if dice else None, *players, self._describer.board(match.state))


def for_keys(question: str) -> str:
    """The card's question, for somebody who has nothing to tap."""
    return {
        _("Tap to throw"): _("Press Enter to throw"),
        _("Throw, and tap what came up"): _("Throw, and type what came up"),
    }.get(question, question)


def _dice(faces: tuple[int, ...]) -> str:
    return _("Dice: {faces}").format(faces=", ".join(map(str, faces)))
