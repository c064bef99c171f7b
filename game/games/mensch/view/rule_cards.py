"""The rules as illustrated cards."""

from game.i18n import N_
from game.ui.board.caption import RuleCard

AIM = RuleCard(
    "mensch/lessons/aim",
    N_("A piece in every zone"),
    N_("Bring one of your pieces into each zone. The further in it gets, the more points it is worth."),
    N_("Bring one piece into each zone. Every coin is a point."),
)
SIX = RuleCard(
    "mensch/lessons/six",
    N_("Out with a six"),
    N_("A six takes a piece from its house to the arrow. If nothing else could move, you get three tries."),
    N_("A 6 lets a piece out of your house."),
)
WALK = RuleCard(
    "mensch/lessons/walk",
    N_("Throw and hop"),
    N_("Move one piece as many squares as the die shows. It hops over anybody in its way."),
    N_("A piece hops as far as the die shows."),
)
PUSH = RuleCard(
    "mensch/lessons/push",
    N_("A push is a present"),
    N_("Land on a piece and it goes one square forward, pushing the next. Nobody is ever sent home."),
    N_("Land on a piece, and you push it one square forward."),
)
SPRINGBOARD = RuleCard(
    "mensch/lessons/springboard",
    N_("Springboards"),
    N_("If your throw ends on a springboard, you may jump to the gate with the same colour and shape."),
    N_("From a springboard you may jump to the gate of its colour."),
)
GATE = RuleCard(
    "mensch/lessons/gate",
    N_("Through the gate"),
    N_("At any gate you may turn into the zone, if you have no piece there yet and your number fits."),
    N_("At this gate you may turn in and collect points."),
)
CLIMB = RuleCard(
    "mensch/lessons/climb",
    N_("Climb for points"),
    N_("In a zone, pieces go on up by the exact number. They can push, but never push anybody out."),
    N_("Further in, there are more points."),
)
LAST = RuleCard(
    "mensch/lessons/last",
    N_("The last piece waits"),
    N_("Your last piece may not walk past the gate of the zone it needs. A house rule can let it go round."),
    N_("Your last piece waits at this gate until its number fits."),
)
BONUS = RuleCard(
    "mensch/lessons/bonus",
    N_("Most points wins"),
    N_("The first to bring all their pieces in gets one extra point. At the end, points are added up."),
    N_("The first to bring all their pieces in gets one extra point."),
)

ALL = (AIM, SIX, WALK, PUSH, SPRINGBOARD, GATE, CLIMB, LAST, BONUS)
