import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.i18n.letters import isolated, letters_of
from game.play.players import NAME_LIMIT, clean_name
from game.ui.text.bidi import levels_of, visual_order

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "letter", ["Ž", "q\u0303", "👍🏽", FAMILY, "🇨🇿", SCOTLAND, "🩷", "प्रि", "น้ำ", "ی\u200c"]
)
def test_the_limit_counts_whole_letters_and_keeps_their_joiners(letter):
    assert clean_name(letter * 40) == letter * NAME_LIMIT


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\n  Anna\r\nMarie", "Anna Marie"),
        ("Z\u030cofie", "Žofie"),
        ("\ufeffA\x00n\u202en\ud800a", "Anna"),
        ("山田\u3000花子", "山田 花子"),
        ("x" + "\u0301" * 100_000, "x" + "\u0301" * 15),
    ],
    ids=["lines", "accent", "controls", "wide space", "flood"],
)
def test_a_name_is_one_tidy_line(typed, kept):
    assert clean_name(typed) == kept


@given(st.text())
def test_a_clean_name_stays_as_it_is(typed):
    name = clean_name(typed)
    assert clean_name(name) == name
    assert len(letters_of(name)) <= NAME_LIMIT
    assert len(name.splitlines()) <= 1


def hebrew(capitals):
    return "".join(chr(ord("א") + ord(it) - ord("A")) if it.isupper() else it for it in capitals)


@pytest.mark.parametrize(
    ("sentence", "names", "seen"),
    [
        ("{} wins!", ["ABC"], "CBA wins!"),
        ("{}: 3 wins", ["ABC"], "CBA: 3 wins"),
        ("{}, {} and al win!", ["AB", "CD"], "BA, DC and al win!"),
        ("{} wins!", ["AB 12!"], "!12 BA wins!"),
        ("{} wins!", ["AB de FG"], "GF de BA wins!"),
        ("{} wins!", ["de AB 2"], "de 2 BA wins!"),
        ("{}", ["AB 1.5%"], "1.5% BA"),
        ("{}", ["de AB (CD)"], "de )DC( BA"),  # The font turns the brackets round.
        ("AB CD!", [], "!DC BA"),
    ],
)
def test_a_name_keeps_its_direction_and_its_place(sentence, names, seen):
    """Capitals stand for Hebrew letters."""
    line = hebrew(sentence).format(*(isolated(hebrew(name)) for name in names))
    in_order = (line[index] for index in visual_order(levels_of(line)))
    assert "".join(filter(str.isprintable, in_order)) == hebrew(seen)
