"""The classic boards' text with small changes, and what the reader makes of it."""

import pytest

from game.board_files.read_write import read_board
from game.games.catalogue import GAMES
from game.system.resources import shipped
from game.yaml_files.mistakes import BadFile

SHIPPED = sorted(shipped("boards").glob("*.yaml"))


def classic(game, *changes):
    """`changes` are pairs of old and new text."""
    text = (shipped("boards") / f"{game}.yaml").read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def head(game):
    return f"format: 1\ngame: {game}\nname: Ours\n"


def saved(folder, content):
    path = folder / "ours.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def board_of(folder, content):
    return read_board(saved(folder, content), GAMES)[1]


def mistakes_of(folder, content):
    """Each line of the refusal, without the path."""
    path = saved(folder, content)
    with pytest.raises(BadFile) as refusal:
        read_board(path, GAMES)
    lines = str(refusal.value).splitlines()
    assert all(line.startswith(f"{path}:") for line in lines)
    return [line.removeprefix(f"{path}:") for line in lines]


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def course(across, down, size, *coasters, caddies=()):
    """A Popeye board. Each coaster is given by its first marks; the rest is grass."""

    def listed(marks):
        fields = [it.ljust(size * size, ".") for it in marks]
        return ", ".join(" ".join(it[at : at + size] for at in range(0, len(it), size)) for it in fields)

    blanks = [""] * (across * down - len(coasters))
    lines = f"across: {across}\ndown: {down}\nballs: 1\ncoasters: [{listed([*coasters, *blanks])}]\n"
    return head("popeye") + lines + f"caddy_coasters: [{listed(caddies)}]\n"
