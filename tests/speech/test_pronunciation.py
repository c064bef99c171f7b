"""What the voice is given differs from what is written."""

import re
from dataclasses import replace

import pytest
from msgspec import structs

from game.games.catalogue import GAMES
from game.play.session import GameSession
from game.speech.numbers import in_words
from tests.driver import Keyboard
from tests.listener import Listener
from tests.speech.transcript import play_at_a_familys_pace
from tests.tables import setup_for
from tests.texts import translations


@pytest.mark.parametrize(
    ("language", "written", "said"),
    [
        ("de", "Noch 1 Feld. 1 Figur, 21 Punkte", "Noch ein Feld. eine Figur, einundzwanzig Punkte"),
        ("de", "Du brauchst eine 1 oder 6.", "Du brauchst eine eins oder sechs."),
        ("de", "Etwa 20 Min. Ab 5 Jahren.", "Etwa zwanzig Minuten. Ab fünf Jahren."),
        ("de", "A4, 3,5 und 100.000 am 1.2.2026 um 12:30", "A4, 3,5 und 100.000 am 1.2.2026 um 12:30"),
        ("cs", "Hoď 1 nebo 2 a máš body", "Hoď jedničku nebo dvojku a máš body"),
        ("cs", "Musí padnout 2, 4 nebo 6.", "Musí padnout dvojka, čtyřka nebo šestka."),
        ("cs", "Máš 2 body a 2 figurky.", "Máš dva body a dvě figurky."),
        ("cs", "Postoupí na 1 bod, o 1 políčko", "Postoupí na jeden bod, o jedno políčko"),
        ("cs", "Počkej 1 sekundu. Zbývá 35 políček", "Počkej jednu sekundu. Zbývá třicet pět políček"),
        ("cs", "Od 5 let. Asi 10 min.", "Od pěti let. Asi deset minut."),
        (
            "cs",
            "Čekej na 2 nebo 6. Při 1, 3 nebo 5",
            "Čekej na dvojku nebo šestku. Při jedničce, trojce nebo pětce",
        ),
        ("cs", "Stoupla na 5 %. Vejde se jen 6 znaků", "Stoupla na pět %. Vejde se jen šest znaků"),
        ("cs", "31. 12. 2026", "31. 12. 2026"),
        ("cs", "31. 12. 18:03, 2026-12-31", "31. 12. 18:03, 2026-12-31"),
        ("en", "About 20 min. Throw a 6.", "About 20 minutes. Throw a 6."),
    ],
)
def test_numbers_are_inflected(language, written, said):
    assert in_words(written, language) == said


@pytest.mark.parametrize(("language", "bare"), [("de", "eins"), ("cs", "jedna")])
def test_every_noun_that_is_counted_has_its_gender(language, bare):
    singulars = [it.string[0] for it in translations(language) if it.pluralizable]
    nouns = {noun for it in singulars for noun in re.findall(r"\{count\} (\w+)", it)}
    assert len(nouns) > 5
    unknown = {it for it in nouns if in_words(f"1 {it}", language) == f"{bare} {it}"}
    # A Czech feminine noun does take the bare number, but then its two is another word.
    assert {it for it in unknown if not in_words(f"2 {it}", language).startswith("dvě")} == set()


@pytest.mark.parametrize(
    ("language", "titles"),
    [
        ("en", ("Mensh, froy deesh drowf!", "Mooey vlah-check", "Popeye: Shlahk-kreftig!")),
        ("cs", ("Menš, froj dych drauf!", "Můj vláček", "Pepek: Šlákkreftyk!")),
    ],
)
def test_titles_are_respelt_for_the_voice_but_not_for_a_screen_reader(launch, language, titles):
    heard, read = (launch(Keyboard, language=language, speech=Listener(screen_reader=it)) for it in (0, 1))
    for name, title in zip(("mensch", "vlacek", "popeye"), titles, strict=True):
        for driver in (heard, read):
            driver.app.voice.say(GAMES[name].title)
        assert (heard.speech.words[-1], read.speech.announced[-1]) == (title, GAMES[name].title)


@pytest.mark.parametrize(
    ("names", "heard"),
    [
        (("Eva 🦄", "Tom 👨‍👩‍👧❤️"), ("Eva", "Tom")),
        (("Eva", "eva 🇨🇿"), ("Eva (Red)", "eva (Blue)")),
        (("⭐", "Tom"), ("Red", "Tom")),
    ],
)
def test_a_name_is_said_without_emoji_and_namesakes_with_their_colour(launch, names, heard):
    driver, setup = launch(), setup_for("mensch")
    players = tuple(structs.replace(it, name=name) for it, name in zip(setup.players, names, strict=True))
    play_at_a_familys_pace(driver, GameSession(replace(setup, players=players)), turns=4)
    said = " ".join(driver.speech.words)
    assert all(name in said for name in heard)
    assert said.replace("’", "").isascii()
