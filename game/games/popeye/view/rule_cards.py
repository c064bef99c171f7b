"""The rules as illustrated cards."""

from game.i18n import N_
from game.ui.board.caption import RuleCard

AIM = RuleCard(
    "popeye/lessons/aim",
    N_("Play to the flag"),
    N_("Land each of your balls exactly on the flag. Whoever has them all in when a round ends wins."),
    N_("Play to the flag: straight, and exactly as far as a die shows."),
)
TEE = RuleCard(
    "popeye/lessons/tee",
    N_("Start at the tee"),
    N_("Each ball waits at the tee until you play it. Count its squares from there."),
    N_("Every ball starts here, at the tee, and flies to the flag."),
)
STROKE = RuleCard(
    "popeye/lessons/stroke",
    N_("Straight lines"),
    N_("Move your ball, Olivia or Brutus exactly as far as a die shows: up, down, left or right."),
    N_("Move your ball as far as a die shows. Or tap Olivia or Brutus."),
)
DICE = RuleCard(
    "popeye/lessons/dice",
    N_("Two dice, your choice"),
    N_("Use one die, or one after the other. Or spend both on one short move: the larger minus the smaller."),
    N_("Use one die, or both. Or take the small number away from the big one."),
)
FREE_FIELDS = RuleCard(
    "popeye/lessons/free_fields",
    N_("Land on a free square"),
    N_("You fly over everything. You cannot stop on a piece, on the tee or on a hole without the flag."),
    N_("You can fly over this square, but you cannot stop on it."),
)
FLAG = RuleCard(
    "popeye/lessons/flag",
    N_("The flag moves"),
    N_("Two of the same send the flag to that number, and you throw again. A ball going in moves it too."),
    N_("The flag moves when a ball goes in, or you throw two of the same."),
)
OLIVIA = RuleCard(
    "popeye/lessons/olivia",
    N_("Olivia helps"),
    N_("Land on her coaster, and she may carry your ball to any free square of it, or to its flag."),
    N_("Land on Olivia's coaster, and she carries your ball."),
)
BRUTUS = RuleCard(
    "popeye/lessons/brutus",
    N_("Brutus holds on"),
    N_("A ball on his coaster is stuck until he leaves. No ball may land there, unless by a house rule."),
    N_("On Brutus's coaster, no ball can move. Send him away!"),
)
CADDY = RuleCard(
    "popeye/lessons/caddy",
    N_("Ride a cart"),
    N_("In Caddy Driver, a piece that lands on a cart rides on in a straight line, as far as you like."),
    N_("A cart drives you straight on, as far as you like."),
)

ALL = (AIM, TEE, STROKE, DICE, FREE_FIELDS, FLAG, OLIVIA, BRUTUS, CADDY)
