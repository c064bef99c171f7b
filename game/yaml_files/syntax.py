"""Repairs common typing errors in YAML, and puts PyYAML's error messages into plain words."""

import re

import yaml

from game.i18n import _
from game.yaml_files.mistakes import Mistake, excerpt

INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
_ANY_SPACE = re.compile(r"\s")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ufffe\uffff]")
_TAB_IN_FRONT = re.compile(r" *\t\s*[^\s#]")
_FALSE_DASH = re.compile(r"^( *)[‐‑‒–—−•*] ")
_TIGHT_DASH = re.compile(r"^( *)-(?=[^\s-])")
_TIGHT_COLON = re.compile(r"^( *\w+| *- +[A-Za-z_]{2,}):(?=[^\s/\\])")
_OPEN_QUOTE = re.compile(r"""[^#'"]*[:-] +(?:'[^']*|"[^"]*)""")


def repair_line(line: str, number: int, mistakes: list[Mistake]) -> str:
    """Remove invisible characters. Typing errors are reported and repaired, so that parsing can go on."""
    line = INVISIBLE.sub("", line)
    if _TAB_IN_FRONT.match(line):
        mistakes.append(tab_in_front(number))
    line = _ANY_SPACE.sub(" ", line.expandtabs(2)).rstrip()
    if line.lstrip().startswith(("#", "```")):  # The fence comes along when text is copied from a web page.
        return ""
    typos = (
        (_CONTROL, "", _("This line holds an invisible control character."), _("Type the line again.")),
        (
            _FALSE_DASH,
            r"\1- ",
            _("This line begins with a sign that is no plain dash."),
            _("Type “-” there."),
        ),
        (_TIGHT_DASH, r"\1- ", _("A space is missing after the dash."), _("Add one.")),
        (_TIGHT_COLON, r"\1: ", _("A space is missing after the colon."), _("Add one.")),
    )
    for pattern, repaired, cause, fix in typos:
        line, found = pattern.subn(repaired, line)
        if found:
            mistakes.append(Mistake(number, cause, fix))
    return line


def tab_in_front(line: int) -> Mistake:
    return Mistake(line, _("This line is indented with a tab, whose width is unclear."), _("Use spaces."))


def special_sign(line: int, sign: str) -> Mistake:
    return Mistake(
        line,
        _("“{sign}” has a special meaning in YAML that cannot be used here.").format(sign=excerpt(sign)),
        _('Remove it, or put the text in "straight quotes".'),
    )


def bad_escape(line: int) -> Mistake:
    return Mistake(line, _("A backslash cannot stand in double quotes."), _("Use 'single quotes'."))


def second_document(line: int) -> Mistake:
    return Mistake(
        line,
        _("“---” or “...” at the left edge ends the document, and a second one follows."),
        _("Indent that line or delete it. Each board needs a file of its own."),
    )


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Mistake:
    context, problem = error.context or "", error.problem or ""
    assert error.problem_mark
    found, column = min(error.problem_mark.line + 1, len(lines)), error.problem_mark.column
    # The parser often notices a mistake only some lines after the thing that it was reading began.
    began = min(error.context_mark.line + 1, len(lines)) if error.context_mark else found
    before, after = lines[found - 1][:column], lines[found - 1][column:]
    unclosed = [number for number, line in enumerate(lines[:found], 1) if _OPEN_QUOTE.fullmatch(line)]
    if "double-quoted" in context:
        return bad_escape(found)
    if unclosed or "quoted scalar" in context:
        cause = _("A quotation mark is opened here and not closed.")
        return Mistake(min([*unclosed, began]), cause, _('Put a "straight quote" at each end of the text.'))
    if "document start" in problem:
        return second_document(found)
    if "flow" in context:
        cause = _("A bracket is not closed, or a comma is missing or too many.")
        return Mistake(began, cause, _("Write a list like “[4, 15, 29]”."))
    if "simple key" in context:
        return _neither_key_nor_item(began)
    if "mapping values" in problem and ": " in before:
        return Mistake(found, _("This line has a second colon."), _('Put the text in "straight quotes".'))
    if "mapping values" in problem and not any(":" in line for line in lines[: found - 1]):
        return _neither_key_nor_item(next(number for number, line in enumerate(lines, 1) if line))
    if "mapping values" in problem or ("parsing a block" in context and not before.strip()):
        cause = _("This line does not line up with those above it.")
        return Mistake(found, cause, _("Check the spaces and the dash in front of it, and the line before."))
    if "parsing a block" in context:
        cause = _("“{text}” is left over at the end of this line.").format(text=excerpt(after))
        return Mistake(found, cause, _('Remove it, or put the text in "straight quotes".'))
    mark = error.context_mark or error.problem_mark
    return special_sign(began, lines[began - 1][mark.column : mark.column + 1])


def _neither_key_nor_item(line: int) -> Mistake:
    return Mistake(
        line,
        _("This line lacks a colon, a dash or some spaces in front."),
        _("Write “key: value”, or “- value” in a list. A comment begins with “#”."),
    )
