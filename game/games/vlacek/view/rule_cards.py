"""The rules, one picture at a time."""

from game.i18n import N_
from game.ui.board.caption import RuleCard

AIM = RuleCard(
    "vlacek/lesson_aim",
    N_("There and back"),
    N_("Drive to the turntable, turn round and come back. The first train home wins."),
    N_("Drive to this turntable, and back home."),
)
SIX = RuleCard(
    "vlacek/lesson_six",
    N_("A 6 to set off"),
    N_("You have three throws to get a 6. It takes your train out to the arrow. A house rule can skip this."),
    N_("Your train needs a 6 to set off. You have three tries."),
)
EFFECTS = {
    "button": RuleCard(
        "vlacek/lesson_button",
        N_("The button"),
        N_("Stop on a button, and you throw again at once."),
        N_("Stop on this button, and you throw again."),
    ),
    "signal": RuleCard(
        "vlacek/lesson_signal",
        N_("The signal"),
        N_("Wait here until you throw 2, 4 or 6. Then the light is green: throw again and drive."),
        N_("A train that stops at this signal waits for a 2, 4 or 6."),
    ),
    "brake": RuleCard(
        "vlacek/lesson_brake",
        N_("The brake"),
        N_("Stop on a brake, and you miss your next turn."),
        N_("Stop on this brake, and you miss a turn."),
    ),
    "bike": RuleCard(
        "vlacek/lesson_bike",
        N_("The cycle path"),
        N_("Stop where the cycle path begins, and your next move may take it. Throw first, then choose."),
        N_("A train that stops here may take the short cut."),
    ),
    "doksy": RuleCard(
        "vlacek/lesson_doksy",
        N_("A swim at Doksy"),
        N_(
            "Stop where the way into the lake begins, and your next move must take it. The shark is friendly."
        ),
        N_("A train that stops here goes the long way, through the lake."),
    ),
}
DUEL = RuleCard(
    "vlacek/lesson_duel",
    N_("Paper, scissors, stone"),
    N_("Two trains on one square play for it. The loser backs up to the nearest free picture square."),
    N_("Two trains on one square play paper, scissors, stone."),
)
HOME = RuleCard(
    "vlacek/lesson_home",
    N_("The exact number"),
    N_("You need the exact number to get home. With too many, you back out of the station again."),
    N_("You need the exact number to get home."),
)
ALL = (AIM, SIX, *EFFECTS.values(), DUEL, HOME)
