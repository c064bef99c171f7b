"""The trainer plays by compiled copies of the rules. These tests hold the copies to the real ones."""

import os
import random
from itertools import islice

import pytest

os.environ["NUMBA_DISABLE_JIT"] = "1"  # Compiling would take a minute. The code runs as plain Python too.
pytest.importorskip("numba")

import msgspec
import numpy as np

from game.computer import evaluation
from game.computer.network import Network, Weights
from game.computer.players import run_to_end
from game.computer.search import Search
from game.computer.training import mensch_play, mensch_rules, popeye_play, popeye_rules, random_rules, train
from game.computer.training.model import FeatureRows, Model, chance
from game.engine.actions import THROW
from game.engine.chance import Lots
from game.engine.match import Match
from game.games.catalogue import GAMES
from game.games.mensch.features import AnyBoardEncoder, AnyPairEncoder, ClassicPairEncoder, RaceEncoder
from game.games.popeye.features import PopeyeEncoder


def throws_in(name, rules, seed):
    """Each throw of a game of random plans: the state before it, its faces, and the plans that it offers."""
    game, match, whim = GAMES[name], Match(rules, seed), random.Random(seed)
    search = Search(rules, evaluation.rule_of_thumb(game, rules), evaluation.candidates(game, rules))
    while not match.winners and len(match.steps) < 400:
        if not match.dice:
            match.apply(match.legal_actions[0])
            continue
        before = match.position
        match.apply(THROW)
        step = match.steps[-1]
        plans = (
            [] if match.dice or match.position.turns > before.turns else run_to_end(search.plans(match.state))
        )
        if not before.opening:
            yield before.state, step.action.faces, [plan.end for plan in plans] or [match.state]
        for action in whim.choice(plans[:3]).actions if plans else ():
            match.apply(action)


def real_codes(kind, rules, features, state, seat):
    encoder = kind(rules, lambda groups: tuple(features.position(groups)[1:]))
    return sorted(code for part in encoder.parts(state, seat) for code in part)


@pytest.mark.parametrize("seed", range(10))
def test_the_trainers_mensch_has_the_real_moves_features_and_normal_player(seed):
    tables = [
        (random_rules.any_mensch, AnyBoardEncoder),
        (random_rules.odd_mensch, RaceEncoder),
        (random_rules.any_mensch_pair, AnyPairEncoder),
    ]
    make_rules, kind = tables[seed % 3] if seed else (random_rules.classic_mensch_pair, ClassicPairEncoder)
    rules, features = make_rules(random.Random(seed)), FeatureRows()
    arena = mensch_play.MenschArena(rules, kind, features)
    ends, position = np.zeros((48, mensch_rules.STATE_LENGTH), int), np.zeros(288, int)
    for state, (face,), real_ends in throws_in("mensch", rules, seed):
        array, wanted = (
            mensch_rules.as_array(rules, state),
            [tuple(mensch_rules.as_array(rules, end)) for end in real_ends],
        )
        count = mensch_rules.find_ends(arena.table, array, face, ends)
        assert set(map(tuple, ends[:count])) == set(wanted)
        choice = mensch_play.normal_choice(arena.table, ends, count, array[mensch_rules.TURN])
        assert tuple(ends[choice]) == wanted[0]
        viewer = face % len(rules.seats)
        mensch_play.describe(arena.table, arena.parts, array, viewer, position)
        codes = sorted(position[1 : position[0] + 1])
        assert codes == real_codes(kind, rules, features, state, rules.seats[viewer])


@pytest.mark.parametrize("seed", range(14))
def test_the_trainers_popeye_has_the_real_moves_features_and_gain(seed, monkeypatch):
    rules, features = random_rules.any_popeye((2, 3, 4), random.Random(seed)), FeatureRows()
    arena, position = popeye_play.PopeyeArena(rules, features, random.Random(seed)), np.zeros(64, int)
    laid = rules.set_up(Lots(random.Random(seed).getrandbits(32)))
    monkeypatch.setattr(rules, "set_up", lambda lots: laid)
    largest = dict(sorted(features.rows))
    encoder = PopeyeEncoder(rules, lambda groups: groups[0][0])
    for state, faces, real_ends in islice(throws_in("popeye", rules, seed), 30):
        array, viewer = popeye_rules.as_array(rules, state), faces[0] % len(rules.seats)
        seat = rules.seats[(rules.seats.index(state.starter) + viewer) % len(rules.seats)]
        popeye_play.describe(arena.table, arena.codes, array, viewer, position)
        real = [(name, min(amount, largest[name])) for name, amount in encoder.parts(state, seat)]
        assert sorted(position[1 : position[0] + 1]) == sorted(features.position([real])[1:])
        if len(set(faces)) == 1 or rules.caddy_driver or max(state.holed) + 1 >= rules.board.balls:
            continue
        gain = popeye_rules.gain(arena.table, array, array[popeye_rules.TURN])
        assert gain == evaluation.gain_of(GAMES["popeye"])(rules, state, state.turn)
        count = popeye_rules.find_ends(arena.table, array, *sorted(faces), arena.ends, arena.seen)
        ends = np.tile(array, (count, 1))
        for after, end in zip(ends, arena.ends, strict=False):
            popeye_rules.end_turn(arena.table, after, end)
        assert set(map(tuple, ends)) == {tuple(popeye_rules.as_array(rules, end)) for end in real_ends}


def test_a_model_learns_and_its_exported_weights_give_the_same_chances():
    features, samples = FeatureRows(), {((("a", 0),), (("b", 1),)): 0.2, ((("a", 2),), (("b", 1),)): 0.9}
    positions = np.array([features.position(groups) for groups in samples])
    model = Model(features, (2, 3), (8, 6), np.random.default_rng(0))
    model.learn(positions, np.array(list(samples.values())), 15_000, 0.03)
    network = Network(model.export())
    for (groups, wanted), position in zip(samples.items(), positions, strict=True):
        assert chance(model.judge, position) == pytest.approx(wanted, abs=0.12)
        assert network.chance([network.part(groups)]) == pytest.approx(
            chance(model.judge, position), abs=0.005
        )


def test_every_shipped_network_has_a_recipe_of_its_size():
    files = {path.stem for path in evaluation.weights_file("any").parent.iterdir()}
    assert files == set(train.RECIPES)
    for name, recipe in train.RECIPES.items():
        weights = msgspec.json.decode(evaluation.weights_file(name).read_bytes(), type=Weights)
        assert (weights.groups, len(weights.second), len(weights.output)) == (recipe.shape[0], *recipe.units)
