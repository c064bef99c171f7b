"""A position as the fitted network sees it.

It is told in throws and not in fields, so that any course can be described.
"""

from game.engine.rules import SEATS
from game.popeye.odds import odds_on, with_one_move
from game.popeye.rules import PopeyeRules
from game.popeye.state import State

Group = list[tuple[str, int]]

_BALLS_SEEN = 4
_FARTHEST = 6


def contests(rules: PopeyeRules, state: State, seat: int) -> list[list[Group]]:
    """One against each rival, so that the most dangerous of them counts most."""
    return [[_against(rules, state, seat, rival)] for rival in rules.seats if rival != seat]


def _against(rules: PopeyeRules, state: State, seat: int, rival: int) -> Group:
    course = rules.course(state)
    odds, coaster_of = odds_on(course, rules.brutus_bars), course.coaster_of
    flag_moves = state.phase == "next_flag"
    up_next = rules.next_seat[state.turn] if flag_moves else state.turn
    own_wait, rival_wait = (seat - up_next) % len(SEATS), (rival - up_next) % len(SEATS)
    players = (seat, rival) if own_wait < rival_wait else (rival, seat)
    hole, helped, barred = course.targets[state.flag], coaster_of[state.olivia], coaster_of[state.brutus]
    green, brutus_goes = coaster_of[hole], odds.throws_to_coasters(state.brutus)
    round_ends = (state.starter - up_next) % len(SEATS)
    turns_in_round = (own_wait < round_ends) + (rival_wait < round_ends)
    if not turns_in_round and rules.board.balls not in state.holed:
        turns_in_round = len(players)
    group = [
        ("turns left in the round", turns_in_round),
        ("Brutus bars", int(rules.brutus_bars)),
        ("Brutus's ways out", odds.ways_out(state.brutus).bit_count()),
        ("Olivia's ways out", odds.ways_out(state.olivia).bit_count()),
        ("Olivia with Brutus", int(helped == barred)),
        ("holing from the tee", odds.anywhere(course.tee, helped) // 6),
        ("Brutus by a green", int(barred in odds.greens)),
        ("Olivia by a green", int(helped in odds.greens)),
        ("Brutus on the tee", int(barred == coaster_of[course.tee])),
    ]
    to_flag = brutus_goes.get(green, 0) if rules.brutus_bars and not flag_moves else 0
    mover_holes, whose_turn = 0, "own turn" if players[0] == seat else "rival's turn"
    if not flag_moves:
        olivia_goes = odds.coasters_in_reach(state.olivia).get(green, 0)
        group += [
            (f"{whose_turn}, Brutus to the flag", 6 if barred == green else to_flag.bit_count() // 3),
            (f"{whose_turn}, Olivia to the flag", 4 if helped == green else min(3, olivia_goes.bit_count())),
        ]
    for wait, player in enumerate(players):
        who = f"{'own' if player == seat else 'rival'} {wait}"
        left, ball = min(rules.board.balls - state.holed[player], _BALLS_SEEN), state.balls[player]
        group.append((f"{who} left, {'this' if wait < turns_in_round else 'next'} round", left))
        if ball is None:
            continue
        is_held = coaster_of[ball] == barred
        group.append((f"{who} holing anywhere{', held' * is_held}", odds.anywhere(ball, helped) // 5))
        if flag_moves:
            group.append((f"{who} holing, flag moves{', held' * is_held}", odds.anywhere(ball, helped) // 5))
            by_green = [odds.holing(ball, it, state.olivia, state.brutus) for it in course.targets.values()]
            group.append((f"{who} holing a new flag", sum(map(int.bit_count, by_green)) // 4))
            continue
        holes = odds.holing(ball, hole, state.olivia, state.brutus)
        in_one = odds.finishes(hole, helped == green).get(ball, 0)
        group += [
            (f"{who} holing", holes.bit_count()),
            (f"{who} holing with {left} left", (holes.bit_count() + 1) // 2),
            (f"{who} holing without Brutus", odds.by_ball_alone(ball, hole, helped, -1).bit_count()),
            (f"{who} holing in one", (with_one_move(in_one).bit_count() + 1) // 2),
            (f"{who} away", min(_FARTHEST, int(2 * odds.moves_apart(ball, hole)))),
        ]
        if wait == 0:
            mover_holes = holes
        else:
            spoils = brutus_goes.get(coaster_of[ball], 0) | to_flag
            group.append((f"{who} open to Brutus", (spoils & ~mover_holes).bit_count()))
    return group
