from game.family.cup_standings import CupStandings
from game.family.cups import Cup
from game.family.results import GameResult, Placing
from game.play.players import default_players


def test_whoever_follows_two_winners_gets_the_stars_of_their_silver_medal():
    cup = Cup("cup", default_players(("human",) * 4), ("popeye",), True)
    places = tuple(Placing(it.seat, it.kind, it.colour, place=1 + it.seat // 2) for it in cup.players)
    result = GameResult(cup.new_game_identity(), "popeye", places)
    assert CupStandings(cup, [result]).points == {"popeye": {0: 4, 1: 4, 2: 3, 3: 3}}
