"""Starts one of the program's modules as a process of its own, for work that may hang or crash."""

import subprocess
import sys
from pathlib import Path


def start_helper(module: str, flag: str, *arguments: str, answers: bool) -> subprocess.Popen[bytes]:
    """The packaged program has no `-m`, and acts as the module when it is given the `flag`."""
    is_frozen = getattr(sys, "frozen", False)
    return subprocess.Popen(
        [sys.executable, *([flag] if is_frozen else ["-m", module]), *arguments],
        # Python looks for modules in this folder first, and the user's may hold anything.
        cwd=None if is_frozen else Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE if answers else subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        bufsize=0,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        start_new_session=True,  # Ctrl-C is for the game, which then ends its helpers in order.
    )
