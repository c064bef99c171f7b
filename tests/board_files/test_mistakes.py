"""One mistake gives one message, on its line; several give one each."""

import itertools

import pytest

from game.board_files.read_write import read_board
from game.games.catalogue import GAMES
from game.yaml_files.mistakes import BadFile
from tests.board_files.samples import classic, line_of, mistakes_of, saved

# The game, the old text, the new text (the message points at its first line), and words of the message.
MISTAKES = [
    ("mensch", "name: Classic", "name:Classic", "space is missing after the colon"),
    ("mensch", "  39: up 4", "  39:up 4", "space is missing after the colon"),
    ("mensch", "  - up 2", "  -up 2", "space is missing after the dash"),
    ("mensch", "  - up 2", "  – up 2", "no plain dash"),
    ("mensch", "  - up 2", "\t- up 2", "tab"),
    ("vlacek", "    from: 9", "\tfrom: 9", "tab"),
    ("popeye", "    .1.", "\t.1.", "tab"),
    ("mensch", "  - up 2", "  up 2", "lacks a colon, a dash"),
    ("mensch", "name: Classic", "name Classic", "lacks a colon"),
    ("mensch", "format: 1", "format 1", "lacks a colon"),
    ("mensch", "  - up 2", " - up 2", "line up"),
    ("mensch", "starts: [", " starts: [", "line up"),
    ("mensch", "  19: down 4", "   19: down 4", "line up"),
    ("mensch", "20, 10]", "20, 10", "bracket"),
    ("mensch", "name: Classic", "name: Part 2: Home", "second colon"),
    ("mensch", "name: Classic", "name: 'Tis ours", "quotation mark"),
    ("mensch", "name: Classic", 'name: "Our" board', "“board” is left over"),
    ("mensch", "name: Classic", 'name: "A\\B"', "backslash"),
    ("mensch", "name: Classic", 'name: "\\U99999999"', "backslash"),
    ("mensch", "name: Classic", 'name: "\\e[2J"', "control character"),
    ("mensch", "name: Classic", "name: A\x07B", "control character"),
    ("mensch", "name: Classic", "name: @home", "“@” has a special meaning"),
    ("mensch", "name: Classic", "name: *Star", "“*Star” has a special meaning"),
    ("mensch", "name: Classic", "name: &Co Railway", "“&Co” has a special meaning"),
    ("mensch", "name: Classic", "name: !include other.yaml", "“!include” has a special meaning"),
    ("mensch", "name: Classic", "name: !!python/name:os.getcwd ''", "“!!python/name:os.getcwd” has"),
    ("mensch", "name: Classic", "name: Board #2", "“#” belongs"),
    ("mensch", "name: Classic", "name: „Zahrádka #č2“", "“#” belongs"),
    ("mensch", "name: Classic", "name: “Park #7”", "“#” belongs"),
    ("mensch", "name: Classic", "name: Unser „Park  # 7“", "“#” belongs"),
    ("mensch", "name: Classic", "name: ‘Park # 7’", "“#” belongs"),
    ("mensch", "name: Classic", "name: [Ours]", "not a list"),
    ("mensch", "name: Classic", "name: " + "x" * 41, "longer than 40"),
    ("mensch", "game: mensch", "game: „mensch“", "Curly quotes"),
    ("mensch", "  39: up 4", "  <<: {39: up 4}", "Merging"),
    ("mensch", "starts: [", "---\nstarts: [", "second one follows"),
    ("mensch", "format: 1", "format: 2\ncolour: !new red", "newer Kitchen Table"),
    ("mensch", "game: mensch", "game: mensh", "Did you mean “mensch”?"),
    ("mensch", "game: mensch", "gaem: mensch", "Did you mean “game”?"),
    ("mensch", "game: mensch", "game: popeye", "Did you mean “mensch”?"),
    ("mensch", "track:", "trak:", "Did you mean “track”?"),
    ("mensch", "springboards:", "fun:", "Use one of these: format, game, name, track"),
    ("mensch", "- right 4 ", "- rihgt 4 ", "Did you mean “right”?"),
    ("mensch", "- up 2 ", "- up -2 ", "does not fit"),
    ("mensch", "- up 2 ", "- up 0 ", "does not fit"),
    ("mensch", "- up 2 ", "- up 2.5 ", "does not fit"),
    ("mensch", "- up 2 ", "- up 2,5 ", "decimal comma"),
    ("mensch", "- up 2 ", "- left 2 ", "two squares on each other"),
    ("mensch", "- right 2 ", "- right 1 ", "Its end is “right 1” away"),
    ("mensch", "- right 2 ", "- right 3 ", "Its end is “left 1” away"),
    ("mensch", "20, 10]", "20 10]", "put commas between"),
    ("mensch", "20, 10]", "20]", "four starts"),
    ("mensch", "20, 10]", "20, 40]", "Square 40 cannot be reached"),
    ("mensch", "  39: up 4", "  39: up 3", "could not end"),
    ("mensch", "  39: up 4", "  39: left 4", "two squares on each other"),
    ("mensch", "  39: up 4", "  3 9: up 4", "does not fit"),
    ("mensch", "  29: right 4", "  039: right 4", "given twice"),
    ("mensch", "  39: [7", "  38: [7", "square 38, which is no gate"),
    ("mensch", "  29: [4", "  39: [4", "given twice"),
    ("mensch", "[17, 24", "[7, 24", "Square 7 is already used in line 35"),
    ("vlacek", "brakes: [13, 32]", "Signals: [13, 32]", "“signals” is given twice"),
    ("vlacek", "[7, 20]", "7,20", "decimal comma"),
    ("vlacek", "[7, 20]", "[7, 99]", "Square 99 cannot be reached"),
    ("vlacek", "[7, 20]", "[7, 36]", "turntable"),
    ("vlacek", "[4, 15, 29]", "[3, 15, 29]", "for ever"),
    ("vlacek", "[4, 15, 29]", "[4, 15, 33]", "for ever"),
    ("vlacek", "- left 3  ", "- lfet 3  ", "Did you mean “left”?"),
    ("vlacek", "- right 2 ", "- up 1, ", "does not fit"),
    ("vlacek", "kind: bike", "kind: car", "bike, doksy"),
    ("vlacek", "[down 1, down-left 1, down 1]", "[down 1]", "only one end"),
    ("vlacek", "[down 1, down-left 1, down 1]", "[right 1]", "no square of its own"),
    ("vlacek", "[down 1, down-left 1, down 1]", "[down 5]", "two squares on each other"),
    ("popeye", "across: 3", "across: three", "whole number from 2"),
    ("popeye", "balls: 3", "balls: 0", "whole number from 1"),
    ("popeye", "- |\n    2..\n    ...\n    ..O", "- |\n    2..\n    ...\n    ..0", "“0” is not known"),
    ("popeye", "- |\n    .3.", "- |\n    .3", "not square"),
    ("popeye", "- |\n    .3.\n    ...\n    ...", "- .3 ..", "Make it 3 by 3"),
    ("popeye", "- |\n    .3.", "- |\n    13.", "“1” is already on the coaster in line 13"),
]


@pytest.mark.parametrize(("game", "old", "new", "words"), MISTAKES)
def test_one_mistake_gives_one_message(tmp_path, game, old, new, words):
    (mistake,) = mistakes_of(tmp_path, classic(game, old, new))
    assert mistake.startswith(f"{line_of(classic(game), old)}: ")
    assert words in mistake


@pytest.mark.parametrize(
    ("game", "old", "new", "words"),
    [
        ("mensch", "format: 1\n", "", "“format” is missing"),
        ("mensch", "game: mensch\n", "", "“game” is missing"),
        ("mensch", "starts: [0, 30, 20, 10]", "", "“starts” is missing"),
        ("vlacek", "    from: 9\n", "", "“from” is missing"),
        ("vlacek", "- right 2 ", "- down-right 1\n  - up 1\n  - down-left 1", "crosses another way"),
        ("popeye", ".T.", "...", "The tee is missing"),
        ("popeye", ".6.", "...", "Hole 6 is missing"),
        ("popeye", "..B", "...", "Brutus is missing"),
        ("popeye", "across: 3", "across: 4", "is 9, and the course needs 12"),
        ("popeye", "caddy_coasters:", "caddy_coasters:\n  - C.. ... ...", "needs a blank one"),
        ("popeye", "\n    .T.\n    ...", "\n    .T.\n...", "second one follows"),
    ],
)
def test_a_mistake_that_shows_on_another_line(tmp_path, game, old, new, words):
    (mistake,) = mistakes_of(tmp_path, classic(game, old, new))
    assert words in mistake


INDEPENDENT = {
    "mensch": [
        ("name: Classic", "name: Part 2: Home"),
        ("game: mensch", "game: mensh"),
        ("- up 2 ", "- upp 2 "),
        ("20, 10]", "20, 10"),
        ("  19: down 4", "  19: down 2"),
        ("  39: [7", "  38: [7"),
        ("  9: [17", "\t9: [17"),
    ],
    "vlacek": [
        ("name: Classic", "nmae: Classic"),
        ("[4, 15, 29]", "[2, 15, 29]"),
        ("[7, 20]", "[7, 200]"),
        ("brakes: [13", "brakes:[13"),
        ("kind: bike", "kind: boat"),
        ("up-left 1, up 1]", "up-left 1]"),
    ],
    "popeye": [("down: 3", "down: x"), ("balls: 3", "balls: 1,5"), (".T.", "..."), (".C.", ".X.")],
}


@pytest.mark.parametrize("game", INDEPENDENT)
def test_independent_mistakes_are_all_told_at_once(tmp_path, game):
    alone = [it for change in INDEPENDENT[game] for it in mistakes_of(tmp_path, classic(game, *change))]
    together = mistakes_of(tmp_path, classic(game, *itertools.chain(*INDEPENDENT[game])))
    assert len(together) == len(INDEPENDENT[game])
    assert together == sorted(alone, key=lambda mistake: int(mistake.split(":")[0]))


def test_a_board_for_another_game(tmp_path):
    with pytest.raises(BadFile, match="for mensch, not for popeye"):
        read_board(saved(tmp_path, classic("mensch")), GAMES, GAMES["popeye"])
