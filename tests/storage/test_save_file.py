import json
import random
from contextlib import suppress

import pytest

from game.games.catalogue import GAMES
from game.games.mensch.rules import MenschRules
from game.play.session import GameSession
from game.storage.json_text import NotUtf8
from game.storage.save_file import NewerSave, RuinedSave, decode, encode
from tests.paths import SAMPLES
from tests.tables import play_randomly, setup_for

FOLDER = SAMPLES / "saves-1"


@pytest.mark.parametrize("name", GAMES)
def test_a_game_resumes_after_any_action_and_goes_on_the_same(name):
    rules = {rule.name: not rule.default for rule in GAMES[name].house_rules}
    session, chance = GameSession(setup_for(name, ("human",) * 4, rules=rules)), random.Random(1)
    while len(session.match.steps) < 130 and not session.match.winners:
        resumed = decode(encode(session)).open()
        assert resumed.setup == session.setup
        assert resumed.match.steps == session.match.steps
        action = chance.choice(session.match.legal_actions)
        assert resumed.apply(action) == session.apply(action)


def test_after_a_corrected_rule_it_resumes_from_the_position_without_its_undo(monkeypatch):
    session = play_randomly(GameSession(setup_for("mensch")), 120)
    content = encode(session)
    monkeypatch.setattr("game.games.mensch.rules.THROWS_FOR_A_SIX", 1)
    monkeypatch.setattr(MenschRules, "lowest_throw_starts", False)
    save = decode(content)
    resumed = save.open()
    assert (save.damaged, resumed.match.position, resumed.can_undo) == (False, session.match.position, False)
    play_randomly(resumed, 30)
    assert decode(encode(resumed)).open().match.steps == resumed.match.steps


def test_a_file_cut_anywhere_gives_all_that_is_left():
    session = play_randomly(GameSession(setup_for("vlacek")), 20)
    content = encode(session)
    first, second, _ = content.split(b"\n", 2)
    for length in range(len(content) - 1):
        if length < len(first):
            with pytest.raises(RuinedSave):
                decode(content[:length])
            continue
        save = decode(content[:length])
        has_position = length > len(first) + len(second)
        assert save.damaged
        assert save.open().match.position == (
            session.match.position if has_position else session.match.origin
        )


@pytest.mark.parametrize("name", GAMES)
def test_one_garbled_byte_never_gives_another_game(name):
    session = play_randomly(GameSession(setup_for(name)), 60)
    content, chance, opened = encode(session), random.Random(2), 0
    for _ in range(300):
        garbled = bytearray(content)
        at = chance.randrange(len(content))
        garbled[at] = chance.choice(b'0123456789"{}\xff\x00x')
        if at <= content.index(b"\n"):
            with suppress(RuinedSave, NewerSave, NotUtf8):
                assert decode(bytes(garbled)).setup == session.setup
        elif content[at] != ord("\n"):
            assert decode(bytes(garbled)).open().match.position == session.match.position
            opened += 1
    assert opened > 100


@pytest.mark.parametrize("sample", json.loads((FOLDER / "expected.json").read_text(encoding="utf-8")))
def test_the_frozen_samples_of_format_1_open_whole(sample):
    save = decode((FOLDER / sample["file"]).read_bytes())
    match = save.open().match
    assert not save.damaged
    assert [player.name for player in save.setup.players] == sample["names"]
    assert (len(match.steps), match.position.turns) == (sample["actions"], sample["turns"])
    assert list(match.winners) == sample["winners"]
    assert repr(match.apply(match.legal_actions[0])[0] if match.dice else None) == sample["next_throw"]
