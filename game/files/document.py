"""YAML with line numbers. Every value is read as text first, so that YAML's own guesses never apply."""

import difflib
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn, TypeVar

import yaml

from game.files.mistakes import BadFile, Mistake
from game.i18n import _

T = TypeVar("T")

_FLAGS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}


class Unreadable(Exception):
    """An entry cannot be understood. Its mistake is already on the list."""


def carry_on() -> suppress:
    """A block that may fail without ending the reading, so that one run finds every mistake."""
    return suppress(Unreadable)


@dataclass(frozen=True)
class Entry:
    """A value in a file. Each method reads it as one kind of thing, or says why it is none."""

    node: yaml.Node
    mistakes: list[Mistake]

    @property
    def line(self) -> int:
        return int(self.node.start_mark.line) + 1

    def complain(self, cause: str, fix: str) -> None:
        self.mistakes.append(Mistake(self.line, cause, fix))

    def refuse(self, cause: str, fix: str) -> NoReturn:
        self.complain(cause, fix)
        raise Unreadable

    def stop_if_mistaken(self) -> None:
        """End the reading before checks that make sense only for a file without mistakes."""
        if self.mistakes:
            raise Unreadable

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode) or not self.node.value.strip():
            self.refuse(_("One value is expected here."), _("Write a word or a number."))
        return str(self.node.value).strip()

    def number(self, lowest: int, highest: int) -> int:
        text = self.text()
        if not re.fullmatch(r"[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
            self.refuse(
                _("“{text}” does not fit here.").format(text=text),
                _("Write a whole number from {lowest} to {highest}.").format(lowest=lowest, highest=highest),
            )
        return int(text)

    def flag(self) -> bool:
        return _FLAGS[self.keyword(_FLAGS)]

    def keyword(self, known: Collection[str], text: str | None = None) -> str:
        """One of the `known` words in any letter case, from this entry or from a `text` within it."""
        text = self.text() if text is None else text
        if text.lower() not in known:
            if close := difflib.get_close_matches(text.lower(), known, n=1):
                fix = _("Did you mean “{word}”?").format(word=close[0])
            else:
                fix = _("Use one of these: {words}.").format(words=", ".join(known))
            self.refuse(_("“{text}” is not known here.").format(text=text), fix)
        return text.lower()

    def items(self) -> list["Entry"]:
        """The entries of a list. A single value counts as a list of one."""
        if isinstance(self.node, yaml.SequenceNode):
            return [Entry(node, self.mistakes) for node in self.node.value]
        return [] if self.node.value == "" else [self]

    def pairs(self) -> Iterator[tuple["Entry", "Entry"]]:
        if self.node.value == "":
            return
        if not isinstance(self.node, yaml.MappingNode):
            self.refuse(_("Lines like “key: value” are expected here."), _("Put a space after each colon."))
        for key, value in self.node.value:
            yield Entry(key, self.mistakes), Entry(value, self.mistakes)

    def fields(self, required: Collection[str], optional: Collection[str] = ()) -> "Fields":
        found = Fields()
        for key, value in self.pairs():
            with carry_on():
                name = key.keyword([*required, *optional])
                if name in found:
                    key.refuse(_("“{key}” is given twice.").format(key=name), _("Delete one of the two."))
                found[name] = value
        for name in required:
            if name not in found:
                self.complain(
                    _("“{key}” is missing.").format(key=name), _("Add a line “{key}: …”.").format(key=name)
                )
        return found


class Fields(dict[str, Entry]):
    def __missing__(self, name: str) -> NoReturn:
        raise Unreadable  # `Entry.fields` has complained already.


def read_document(path: Path, understand: Callable[[Entry], T], *, may_be_empty: bool = False) -> T:
    """What `understand` makes of a file. Raises BadFile with every mistake that was found."""
    mistakes: list[Mistake] = []
    with carry_on():
        root = Entry(_compose(path, may_be_empty), mistakes)
        understood = understand(root)
        root.stop_if_mistaken()
        return understood
    raise BadFile(path, mistakes)


def _compose(path: Path, may_be_empty: bool) -> yaml.Node:
    try:
        node: yaml.Node | None = yaml.compose(path.read_bytes(), yaml.BaseLoader)
    except OSError as error:
        raise BadFile(path, [Mistake(0, _("The file cannot be read."), error.strerror or "")]) from error
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = _("This is not valid YAML.")
        raise BadFile(path, [Mistake(mark.line + 1 if mark else 0, cause, "")]) from error
    if node is None and may_be_empty:
        start = yaml.Mark("", 0, 0, 0, None, 0)
        return yaml.MappingNode("", [], start, start)
    if node is None:
        raise BadFile(path, [Mistake(0, _("The file is empty."), "")])
    return node
