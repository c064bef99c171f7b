"""Parses lines into a tree of YAML nodes, within limits. Tags are refused, so a file can run no code."""

import re
from typing import cast

import yaml

from game.i18n import _
from game.yaml_files import syntax
from game.yaml_files.mistakes import FatalMistake, Mistake

MOST_VALUES = 5_000
MOST_LEVELS = 10
MOST_ALIASES = 200

UNPARSED = "\ue000"
"""The placeholder for the value of a key whose lines the parser could not read."""

_LETTERS_PER_VALUE = 40
_MOST_TRIES = 6
_LONGEST_RETRIED = 4_000
_TOP_KEY = re.compile(r"[\w -]+:(?= |$)")

_NodeEvent = yaml.AliasEvent | yaml.ScalarEvent | yaml.SequenceStartEvent | yaml.MappingStartEvent


class _RecoverableMistake(FatalMistake):
    """A syntax error that affects only the lines of one top-level key, so the others can still be parsed."""


class _Composer(yaml.BaseLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._values = self._level = self._aliases = 0
        self._anchored: dict[str, int] = {}
        """How many values each finished anchor stands for."""
        self._unused: dict[str, int] = {}
        """The line of each anchor in front of plain text, until an alias asks for it."""

    def root(self) -> yaml.Node | None:
        node = self.get_node() if self.check_node() else None
        if self.check_node():
            raise FatalMistake(syntax.second_document(self._next_line()))
        for anchor, line in self._unused.items():  # `name: &Co Railway` would lose its first word.
            raise _RecoverableMistake(syntax.special_sign(line, f"&{anchor}"))
        return node

    def _next(self) -> _NodeEvent:
        return cast(_NodeEvent, self.peek_event())  # type: ignore[no-untyped-call]

    def _next_line(self) -> int:
        mark = self._next().start_mark
        return mark.line + 1 if mark else 0

    def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
        event, line, values_before = self._next(), self._next_line(), self._values
        if isinstance(event, yaml.AliasEvent):
            self._count_alias(str(event.anchor), line)
            return super().compose_node(parent, index)
        text = event.value if isinstance(event, yaml.ScalarEvent) else ""
        is_plain = isinstance(event, yaml.ScalarEvent) and not event.style
        if event.tag:
            raise _RecoverableMistake(
                syntax.special_sign(line, event.tag.replace("tag:yaml.org,2002:", "!!"))
            )
        if text == "<<" and is_plain:
            raise _RecoverableMistake(
                Mistake(line, _("Merging with “<<” is not possible."), _("Write the lines out."))
            )
        self._count(1 + len(text) // _LETTERS_PER_VALUE + text.count(",") + text.count(";"), line)
        if self._level == MOST_LEVELS:
            cause = _("Lists lie more than {count} deep in each other.").format(count=MOST_LEVELS)
            raise FatalMistake(Mistake(line, cause, _("Remove some brackets or dashes.")))
        self._level += 1
        node = super().compose_node(parent, index)
        self._level -= 1
        if event.anchor:
            self._anchored[event.anchor] = self._values - values_before
            if is_plain:
                self._unused[event.anchor] = line
        return node

    def _count_alias(self, anchor: str, line: int) -> None:
        if anchor not in self._anchored:  # It is unknown, or the alias lies within it.
            raise _RecoverableMistake(syntax.special_sign(line, f"*{anchor}"))
        self._unused.pop(anchor, None)
        self._aliases += 1
        if self._aliases > MOST_ALIASES:
            cause = _("The file has more than {count} aliases.").format(count=MOST_ALIASES)
            raise FatalMistake(Mistake(line, cause, _("Write the lines out.")))
        self._count(self._anchored[anchor], line)

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            cause = _("The file has more than {count} values, with its aliases written out.")
            raise FatalMistake(Mistake(line, cause.format(count=MOST_VALUES), _("Shorten it.")))


def compose(raw_lines: list[str], mistakes: list[Mistake]) -> yaml.Node | None:
    """The file's tree, or None if it is empty. A key whose lines cannot be parsed has the value UNPARSED."""
    lines = [syntax.repair_line(line, number, mistakes) for number, line in enumerate(raw_lines, 1)]
    tries = _MOST_TRIES if sum(map(len, lines)) <= _LONGEST_RETRIED else 1
    while True:
        try:
            return _parse(lines)
        except _RecoverableMistake as error:
            mistake, tries = error.mistake, tries - 1
        block = _block_around(mistake.line, lines)
        # Where a tab's width had to be guessed, the tab is the real mistake.
        tabs = [it for it in mistakes if it.line - 1 in block and it == syntax.tab_in_front(it.line)]
        mistake = tabs[0] if tabs else mistake
        key = _TOP_KEY.match(lines[block.start])
        if not key or not tries:
            raise FatalMistake(mistake)
        mistakes.append(mistake)
        lines[block.start : block.stop] = [f"{key[0]} {UNPARSED}", *[""] * (len(block) - 1)]


def _parse(lines: list[str]) -> yaml.Node | None:
    composer = _Composer("\n".join(lines) + "\n")
    try:
        return composer.root()
    except yaml.MarkedYAMLError as error:
        raise _RecoverableMistake(syntax.explain(error, lines)) from None
    except (ValueError, OverflowError):  # PyYAML hands an escape such as "\U99999999" straight to chr().
        raise _RecoverableMistake(syntax.bad_escape(composer.line + 1)) from None


def _block_around(line: int, lines: list[str]) -> range:
    """The indexes of the lines that belong to the same top-level key as this line."""
    keys = [index for index, text in enumerate(lines) if text[:1].isalpha() and _TOP_KEY.match(text)]
    first = max((index for index in keys if index < line), default=0)
    return range(first, min((index for index in keys if index >= line), default=len(lines)))
