import random
import subprocess
import sys

import pytest

import game


def test_the_public_names():
    assert game.__all__ == ["GAMES", "Action", "BadFile", "Event", "IllegalAction", "Match"]


@pytest.mark.parametrize("name", game.GAMES)
def test_a_match_is_played_to_its_result(name):
    match, chance = game.Match(name, players=3, seed=5), random.Random(5)
    while match.legal_actions:
        assert match.actor in match.seats
        events = match.apply(chance.choice(match.legal_actions))
    assert (events[-1].kind, match.actor) == ("game_ended", None)
    assert match.winners
    assert match.turns > 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": "mensch", "players": 5}, "not 5"),
        ({"game": "mensch", "house_rules": {"caddy_driver": True}}, "no house rule 'caddy_driver'"),
        ({"game": "popeye", "house_rules": {"caddy_driver": "no"}}, "True or False"),
        ({"game": "mensch", "board": "nowhere.yaml"}, "nowhere.yaml"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        game.Match(**arguments)


def test_without_a_seed_the_dice_differ():
    def throws():
        match = game.Match("vlacek")
        return [match.apply(match.legal_actions[0]) for _ in range(30)]

    assert throws() != throws()


def test_it_needs_no_pygame():
    script = "import game, sys; [game.Match(it) for it in game.GAMES]; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
