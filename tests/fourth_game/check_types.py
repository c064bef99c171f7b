"""Shows that mypy and the import rules accept Frogs, and that mypy refuses a wrong definition.

    python -m tests.fourth_game.check_types

It needs the development tools, so `.ci/run` runs it and pytest does not.
"""

import os
import sys
import sysconfig
import tempfile
from pathlib import Path

from tests.fourth_game.project import copy_with_frogs, edit, python_in

# Each is the right text, a wrong one, and what mypy must say of the wrong one.
MISTAKES = (
    ("view=FrogView", "", 'Missing named argument "view"'),
    ("action_types=", "action_type=", 'Unexpected keyword argument "action_type"'),
    ("Strategy(progress=", "Strategy(progres=", 'Unexpected keyword argument "progres"'),
    ("state: State, seat: int)", "state: State)", 'Argument "progress" to "Strategy" has incompatible type'),
    ("state_type=State", "state_type=Pond", 'Argument "state_type" to "GameDefinition" has incompatible'),
)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        project = copy_with_frogs(Path(scratch))
        for command in (("-m", "mypy"), (Path(sysconfig.get_path("scripts")) / "lint-imports",)):
            if (done := python_in(project, *command)).returncode:
                sys.exit(done.stdout)
        definition = project / "game" / "games" / "frogs" / "__init__.py"
        original = definition.read_bytes()
        for number, (right, wrong, complaint) in enumerate(MISTAKES):
            edit(definition, right, wrong)
            # mypy's cache would overlook an edit that leaves the file's size and second unchanged.
            os.utime(definition, (number, number))
            said = python_in(project, "-m", "mypy", definition).stdout
            if complaint not in said:
                sys.exit(f"mypy should have said {complaint!r}, but said:\n{said}")
            definition.write_bytes(original)
    print(f"Frogs passes, and mypy finds each of {len(MISTAKES)} mistakes in its definition.")


if __name__ == "__main__":
    main()
