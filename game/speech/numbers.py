"""Numbers as German and Czech speak them. A synthesiser would say “eins Feld”, and “6.” as “the sixth”.

tests/speech/test_pronunciation.py fails if a text counts a noun that is not listed here.
"""

import re

from game.i18n import Language

_NUMBER = r"(?<![\w:/])(?<!\d[.,\- ])\d\d?(?![\w/]|[.,:\- ]\d|(?:\. \d\d?)?\. (?:\d{4}|\d\d?:\d))"
"""A whole number below 100, and no part of a date, a time or a decimal."""
_NUMBER_AND_NEXT_WORD = re.compile(rf"({_NUMBER})(?= (\w+)|)")

_GERMAN = (
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn "
    "siebzehn achtzehn neunzehn"
)
_GERMAN_TENS = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig"
_GERMAN_ONE = {
    "ein": "Ball|Fehler|Feld|Jahr|Pokal|Punkt|Rätsel|Schritt|Sieg|Spiel|Stern|Sticker|Versuch|Wurf|Zug",
    "eine": "Datei|Figur|Minute|Runde|Sekunde|Stunde",
}

_CZECH = (
    "nula jedna dva tři čtyři pět šest sedm osm devět deset jedenáct dvanáct třináct čtrnáct patnáct "
    "šestnáct sedmnáct osmnáct devatenáct"
)
_CZECH_TENS = "dvacet třicet čtyřicet padesát šedesát sedmdesát osmdesát devadesát"
_CZECH_MASCULINE = "(bod|hod|hráč|krok|hlavolam|míčk|míček|plán|pohár|pokus|soubor|tah)[yeiů]?"
_CZECH_OTHER = "(figurk|hodin|hr|hvězd|chyb|jamk|kol|minut|nálepk|políčk|sekund|výhr)[aouy]"
_CZECH_ONE_BY_ENDING = {"a": "jedna", "u": "jednu", "o": "jedno"}
_CZECH_FACES = "jednič dvoj troj čtyř pět šest"
_CZECH_THROW = re.compile(
    r"\b(?:(?P<subject>padn\w+|padla)|(?P<locative>při)|hoď|\w*hodíš|hodit|hází|potřebuješ|máš|ček\w+ na) "
    r"[1-6](?:(?:,| nebo| a) [1-6])*"
    rf"(?!\d|,\d| (?:{_CZECH_MASCULINE}|{_CZECH_OTHER}|políček|figurek|minut|let)\b)",
    re.IGNORECASE,
)
"""Faces of a die, which are nouns. The word before them decides their case."""
_CZECH_AGE = re.compile(r"\b([Oo]d) ([3-9]|1\d)(?= let)")
_MINUTES = re.compile(r"\b(\d+) [Mm]in\b")


def in_words(text: str, language: Language) -> str:
    text = _MINUTES.sub(lambda it: f"{it[1]} {_minutes(int(it[1]), language)}", text)
    if language == "de":
        return _NUMBER_AND_NEXT_WORD.sub(lambda it: _german(int(it[1]), it[2] or ""), text)
    if language == "cs":
        text = _CZECH_THROW.sub(_czech_faces, text)
        text = _CZECH_AGE.sub(lambda it: f"{it[1]} {_czech_genitive(int(it[2]))}", text)
        return _NUMBER_AND_NEXT_WORD.sub(lambda it: _czech(int(it[1]), it[2] or ""), text)
    return text


def _minutes(count: int, language: Language) -> str:
    if language == "cs":
        return "minuta" if count == 1 else "minuty" if 2 <= count <= 4 else "minut"
    one, many = ("Minute", "Minuten") if language == "de" else ("minute", "minutes")
    return one if count == 1 else many


def _german(number: int, noun: str) -> str:
    if number == 1:
        return next((one for one, nouns in _GERMAN_ONE.items() if re.fullmatch(nouns, noun)), "eins")
    if number < 20:
        return _GERMAN.split()[number]
    tens, units = divmod(number, 10)
    return (f"{_german(units, 'Punkt')}und" if units else "") + _GERMAN_TENS.split()[tens - 2]


def _czech(number: int, noun: str = "") -> str:
    if number == 1 and re.fullmatch(_CZECH_MASCULINE, noun):
        return "jeden"
    if number in (1, 2) and re.fullmatch(_CZECH_OTHER, noun):
        return "dvě" if number == 2 else _CZECH_ONE_BY_ENDING.get(noun[-1], "jedné")
    if number < 20:
        return _CZECH.split()[number]
    tens, units = divmod(number, 10)
    return _CZECH_TENS.split()[tens - 2] + (f" {_czech(units)}" if units else "")


def _czech_genitive(number: int) -> str:
    return {3: "tří", 4: "čtyř", 9: "devíti"}.get(number, f"{_czech(number)}i")


def _czech_faces(throw: re.Match[str]) -> str:
    ending = "ka" if throw["subject"] else "ce" if throw["locative"] else "ku"
    return re.sub(r"\d", lambda face: _CZECH_FACES.split()[int(face[0]) - 1] + ending, throw[0])
