"""mypy checks nothing that is typed `Any`, so that must stay rare."""

import ast

from tests.texts import ROOT

MOST_LINES = 15


def test_few_lines_say_any():
    lines = {
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in (ROOT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if "Any" in (getattr(node, "id", None), getattr(node, "name", None))
        or (isinstance(node, ast.Constant) and ", Any]" in str(node.value))
    }
    assert len(lines) <= MOST_LINES, sorted(lines)
