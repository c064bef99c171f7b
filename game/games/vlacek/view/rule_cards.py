"""The rules, one picture at a time."""

from game.i18n import N_
from game.ui.caption import RuleCard

AIM = RuleCard(
    "vlacek/lesson_aim",
    N_("There and back"),
    N_("Drive to the turntable, turn round and come back. The first train home wins."),
)
SIX = RuleCard(
    "vlacek/lesson_six",
    N_("A 6 to set off"),
    N_("You have three throws to get a 6. It takes your train out to the arrow. A house rule can skip this."),
)
EFFECTS = {
    "button": RuleCard(
        "vlacek/lesson_button",
        N_("The button"),
        N_("Stop on a button, and you throw again at once."),
    ),
    "signal": RuleCard(
        "vlacek/lesson_signal",
        N_("The signal"),
        N_("Wait here until you throw 2, 4 or 6. Then the light is green: throw again and drive."),
    ),
    "brake": RuleCard(
        "vlacek/lesson_brake",
        N_("The brake"),
        N_("Stop on a brake, and you miss your next turn."),
    ),
    "bike": RuleCard(
        "vlacek/lesson_bike",
        N_("The cycle path"),
        N_("Stop where the cycle path begins, and your next move may take it. Throw first, then choose."),
    ),
    "doksy": RuleCard(
        "vlacek/lesson_doksy",
        N_("A swim at Doksy"),
        N_(
            "Stop where the way into the lake begins, and your next move must take it. The shark is friendly."
        ),
    ),
}
DUEL = RuleCard(
    "vlacek/lesson_duel",
    N_("Paper, scissors, stone"),
    N_("Two trains on one square play for it. The loser backs up to the nearest free picture square."),
)
HOME = RuleCard(
    "vlacek/lesson_home",
    N_("The exact number"),
    N_("You need the exact number to get home. With too many, you back out of the station again."),
)
ALL = (AIM, SIX, *EFFECTS.values(), DUEL, HOME)
