"""YAML with line numbers. Every value is read as text first, so that YAML's own guesses never apply."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn, TypeVar

import yaml

from game.i18n import _
from game.i18n.letters import MOST_CODE_POINTS
from game.yaml_files.mistakes import BadFile, FatalMistake, Mistake, excerpt
from game.yaml_files.text import read_lines
from game.yaml_files.titles import normalise_title, title_problem
from game.yaml_files.tree import UNPARSED, compose
from game.yaml_files.words import same_word, similar_word, suggest_word

T = TypeVar("T")

_FLAGS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_CURLY_QUOTED = re.compile("[“”„‘’‚«»][^“”„‘’‚«»]*[“”‘’«»]")
_HASH_IN_TEXT = re.compile(r" #[^\s#]")
_QUOTE = re.compile(r'["“”„«»‹›「」‘‚]|’(?!\w)')
"""Within a word, ’ is an apostrophe."""
_TIGHT_NUMBERS = re.compile(r"[0-9]+(,[0-9]+){2,}")
_SEPARATOR = re.compile(r";|(?<![0-9]),|,(?![0-9])")


class Unreadable(Exception):
    """An entry cannot be parsed. The mistake that causes this has been reported already."""


def skip_if_unreadable() -> suppress:
    """Leave the block at an unreadable entry and continue after it, so that one run finds every mistake."""
    return suppress(Unreadable)


@dataclass(frozen=True)
class Entry:
    """A value in a file. Each method parses it as one type, or reports why it cannot and raises."""

    node: yaml.Node
    mistakes: list[Mistake]

    @property
    def line(self) -> int:
        return int(self.node.start_mark.line) + 1

    def report(self, cause: str, fix: str) -> None:
        """Record a mistake on this entry's line and continue."""
        self.mistakes.append(Mistake(self.line, cause, fix))

    def refuse(self, cause: str, fix: str) -> NoReturn:
        """Record a mistake on this entry's line and raise `Unreadable`."""
        if self.node.value != UNPARSED:
            self.report(cause, fix)
        raise Unreadable

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode):
            self.refuse(
                _("One value is expected here, not a list or a line with a colon."),
                _('Write a word or a number, or put the text in "straight quotes".'),
            )
        text = str(self.node.value).strip()
        if not text or text == UNPARSED:
            self.refuse(_("A value is missing here."), _("Write a word or a number."))
        if not self.node.style and _CURLY_QUOTED.fullmatch(text):
            self.refuse(
                _("Curly quotes, as in {text}, do not count as quotes.").format(text=excerpt(text)),
                _('Remove them, or use "straight quotes".'),
            )
        return text

    def title(self, longest: int) -> str:
        """Free text for showing on one line."""
        # Normalising thousands of accents is slow.
        words = " ".join(self.text().split())[: 2 * MOST_CODE_POINTS * longest]
        text, end = normalise_title(words), self.node.end_mark
        after = "" if getattr(self.node, "style", None) else (end.buffer or "")[end.pointer :].split("\n")[0]
        unclear = _("It is unclear whether “#” belongs to the text or begins a comment.")
        if after.lstrip(" ").startswith("#") and all(len(_QUOTE.findall(it)) % 2 for it in (text, after)):
            self.refuse(unclear, _('Put the text in "straight quotes".'))
        # On a line with other letters, format 1 takes it for a comment, and families have such boards.
        if _HASH_IN_TEXT.match(after) and (text + after).isascii():
            self.refuse(unclear, _('Put the text in "straight quotes", or a space after “#”.'))
        if problem := title_problem(text, longest):
            self.refuse(*problem)
        return text

    def number(self, lowest: int, highest: int) -> int:
        text = self.text()
        self.refuse_decimal_comma()
        if re.fullmatch(r"[0-9]+ [0-9 ]+", text):
            self.refuse(
                _("“{text}” does not fit here.").format(text=excerpt(text)),
                _("Write one number, or in a list put commas between them."),
            )
        if not re.fullmatch(r"[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
            self.refuse(
                _("“{text}” does not fit here.").format(text=excerpt(text)),
                _("Write a whole number from {lowest} to {highest}.").format(lowest=lowest, highest=highest),
            )
        return int(text)

    def refuse_decimal_comma(self) -> None:
        if re.search(r"[0-9],[0-9]", self.text()):
            self.refuse(
                _("“{text}” could be a number with a decimal comma.").format(text=excerpt(self.text())),
                _("Write whole numbers. In a list, put a space after each comma."),
            )

    def flag(self) -> bool:
        return _FLAGS[self.keyword(_FLAGS)]

    def keyword(self, known: Collection[str], text: str | None = None) -> str:
        """One of the `known` words in any spelling, from this entry or from a `text` within it."""
        text = self.text() if text is None else text
        word = same_word(text, known)
        if word is None:
            self.refuse(
                _("“{text}” is not known here.").format(text=excerpt(text)), suggest_word(text, known)
            )
        return word

    def items(self) -> list["Entry"]:
        """The entries of a list. It needs no brackets, so a single value is a list of one."""
        node = self.node
        if node.value == UNPARSED:
            raise Unreadable
        if isinstance(node, yaml.SequenceNode):
            return [Entry(item, self.mistakes) for item in node.value]
        if not isinstance(node, yaml.ScalarNode) or node.style:
            return [] if node.value == "" else [self]
        # A lone comma between digits may be a decimal comma. It stays, for `number` to refuse.
        parts = (
            node.value.split(",") if _TIGHT_NUMBERS.fullmatch(node.value) else _SEPARATOR.split(node.value)
        )
        nodes = (yaml.ScalarNode(node.tag, part, node.start_mark, node.end_mark) for part in parts)
        return [Entry(item, self.mistakes) for item in nodes if item.value.strip()]

    def pairs(self) -> Iterator[tuple["Entry", "Entry"]]:
        if self.node.value in ("", []):
            return
        if not isinstance(self.node, yaml.MappingNode):
            self.refuse(
                _("Lines like “key: value” are expected here."),
                _("Put a space after each colon, and no dash in front."),
            )
        for key, value in self.node.value:
            yield Entry(key, self.mistakes), Entry(value, self.mistakes)

    def fields(self, required: Collection[str], optional: Collection[str] = ()) -> "Fields":
        known, found, unknown = [*required, *optional], Fields(), []
        for key, value in self.pairs():
            with skip_if_unreadable():
                if (name := same_word(key.text(), known)) is None:
                    unknown.append((key, value))
                elif name in found:
                    key.refuse_duplicate(name)
                else:
                    found[name] = value
        for key, value in unknown:
            with skip_if_unreadable():
                key.keyword(known)
            # A misspelled key is one mistake: it is not missing as well, and its value is checked.
            if meant := similar_word(key.text(), known):
                found.setdefault(meant, value)
        # Lines that could not be parsed may hold the keys that seem to be missing.
        if all(value.node.value != UNPARSED for _key, value in self.pairs()):
            for name in required:
                if name not in found:
                    self.report(
                        _("“{key}” is missing.").format(key=name),
                        _("Add a line “{key}: …”.").format(key=name),
                    )
        return found

    def refuse_duplicate(self, key: str) -> NoReturn:
        self.refuse(_("“{key}” is given twice.").format(key=key), _("Delete one of the two."))


class Fields(dict[str, Entry]):
    """The values of a mapping by their keys. Looking up a missing key raises `Unreadable`."""

    def __missing__(self, name: str) -> NoReturn:
        raise Unreadable  # `Entry.fields` has reported the key already if it is required.

    def items_of(self, name: str) -> list[Entry]:
        """The entries of a list that may be left out."""
        with skip_if_unreadable():
            return self[name].items()
        return []


def read_document(path: Path, parse: Callable[[Entry], T], *, may_be_empty: bool = False) -> T:
    """Return what `parse` makes of a file. Raises BadFile with every mistake that was found.

    A file with nothing but comments is a mistake. With `may_be_empty`, it is a mapping without keys.
    """
    mistakes: list[Mistake] = []
    try:
        node = compose(read_lines(path), mistakes)
        if node is None or node.value == "":
            if not may_be_empty:
                raise FatalMistake(
                    Mistake(0, _("The file is empty."), _("Begin with a copy of a file that works."))
                )
            start = yaml.Mark("", 0, 0, 0, None, 0)
            node = yaml.MappingNode("", [], start, start)
        with skip_if_unreadable():
            parsed = parse(Entry(node, mistakes))
            if not mistakes:
                return parsed
    except FatalMistake as fatal:
        mistakes.append(fatal.mistake)
    raise BadFile(path, mistakes)
