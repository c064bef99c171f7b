import copy
import multiprocessing
import pickle
import random
import subprocess
import sys
import tracemalloc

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


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def play_on(match, actions=10**6):
    chance, events = random.Random(1), []
    while match.legal_actions and (actions := actions - 1) >= 0:
        events += match.apply(chance.choice(match.legal_actions))
    return events


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
@pytest.mark.parametrize("actions", [0, 50, 10**6])
@pytest.mark.parametrize("name", game.GAMES)
def test_a_copy_is_independent_and_goes_on_the_same(name, actions, duplicate):
    rules = {"exact_terminus": True} if name == "vlacek" else {}
    original = game.Match(name, players=3, seed=2, house_rules=rules)
    rules.clear()
    play_on(original, actions)
    before = original.turns, original.actor, original.legal_actions
    twin = duplicate(original)
    events = play_on(twin)
    assert (original.turns, original.actor, original.legal_actions) == before
    assert play_on(original) == events == duplicate(events)
    assert (twin.winners, twin.turns) == (original.winners, original.turns)
    assert duplicate(before) == before


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
@pytest.mark.parametrize("name", game.GAMES)
def test_a_copy_drags_neither_history_nor_caches_along(name, duplicate):
    play_on(match := game.Match(name, players=4, seed=2))
    tracemalloc.start()
    duplicate(match)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50_000


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
@pytest.mark.parametrize(
    "call",
    [
        lambda: game.Match("mensch", board="nowhere.yaml"),
        lambda: game.Match("mensch", board=__file__),
        lambda: game.Match("chess"),
        lambda: game.Match("mensch").apply(game.Action()),
    ],
)
def test_every_error_can_be_copied_and_pickled(call, duplicate):
    with pytest.raises(ValueError, match=r"\w") as caught:
        call()
    caught.value.add_note("from a worker")
    twin = duplicate(caught.value)
    assert (type(twin), twin.args, twin.__notes__) == (caught.type, caught.value.args, ["from a worker"])


def test_matches_and_errors_come_back_from_another_process():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        match = pool.apply_async(game.Match, ["popeye"], {"seed": 3}).get(60)
        with pytest.raises(game.BadFile, match=r"nowhere\.yaml"):
            pool.apply_async(game.Match, ["mensch"], {"board": "nowhere.yaml"}).get(60)
    assert play_on(match) == play_on(game.Match("popeye", seed=3))
