"""A few words on why a way is good."""

from game.engine.actions import Action
from game.games.vlacek.rules import VlacekRules, steps_to_go
from game.games.vlacek.state import State, Stopped
from game.i18n import _, ngettext


def reason(rules: VlacekRules, state: State, plan: tuple[Action, ...]) -> str:
    """The strongest reason that applies to the plan's first action."""
    others = [choice for choice in rules.choices(state) if choice != plan[0]]
    if not others:
        return _("Nothing else can be done")
    (after, events), (otherwise, _events) = rules.apply(state, plan[0]), rules.apply(state, others[0])
    if rules.winners(after):
        return _("Wins the game")
    if any(isinstance(event, Stopped) and event.effect == "button" for event in events):
        return _("Earns another throw")
    train, other_train = after.train(state.turn), otherwise.train(state.turn)
    if (saved := steps_to_go(rules.board, other_train) - steps_to_go(rules.board, train)) > 0:
        return ngettext("Saves {count} square", "Saves {count} squares", saved).format(count=saved)
    if otherwise.duel and not after.duel:
        return _("Keeps away from the other train")
    return _("Your chances are better from there")
