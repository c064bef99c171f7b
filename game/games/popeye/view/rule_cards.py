"""The rules as illustrated cards."""

from game.i18n import N_
from game.ui.caption import RuleCard

AIM = RuleCard(
    "popeye/lessons/aim",
    N_("Play to the flag"),
    N_("Land each of your balls exactly on the flag. Whoever has them all in when a round ends wins."),
)
TEE = RuleCard(
    "popeye/lessons/tee",
    N_("Start at the tee"),
    N_("Each ball waits at the tee until you play it. Count its fields from there."),
)
STROKE = RuleCard(
    "popeye/lessons/stroke",
    N_("Straight lines"),
    N_("Move your ball, Olivia or Brutus exactly as far as a die shows: up, down, left or right."),
)
DICE = RuleCard(
    "popeye/lessons/dice",
    N_("Two dice, your choice"),
    N_("Use one die, or one after the other. Or spend both on one short move: the larger minus the smaller."),
)
FREE_FIELDS = RuleCard(
    "popeye/lessons/free_fields",
    N_("Land on a free field"),
    N_("You fly over everything. You cannot stop on a figure, on the tee or on a green without the flag."),
)
FLAG = RuleCard(
    "popeye/lessons/flag",
    N_("The flag moves"),
    N_("A double sends the flag to that number, and you throw again. After each hole, one die moves it."),
)
OLIVIA = RuleCard(
    "popeye/lessons/olivia",
    N_("Olivia helps"),
    N_("Land on her coaster, and she may carry your ball to any free field of it, or to its flag."),
)
BRUTUS = RuleCard(
    "popeye/lessons/brutus",
    N_("Brutus holds on"),
    N_("A ball on his coaster is stuck until he leaves. No ball may land there, unless by a house rule."),
)
CADDY = RuleCard(
    "popeye/lessons/caddy",
    N_("Ride a cart"),
    N_("In Caddy Driver, a figure that lands on a cart rides on in a straight line, as far as you like."),
)

ALL = (AIM, TEE, STROKE, DICE, FREE_FIELDS, FLAG, OLIVIA, BRUTUS, CADDY)
