"""Imports Prism, which reaches each system's voices and screen readers."""

import sys
from types import ModuleType

# Prism imports asyncio for callbacks that we do not use. That would cost 7 MB, and the downloads have none.
_callbacks = ModuleType("prism._dispatch")
vars(_callbacks)["_Dispatcher"] = None
sys.modules.setdefault(_callbacks.__name__, _callbacks)

import prism  # noqa: E402

__all__ = ["new_context", "prism"]


def new_context() -> prism.Context:
    """It and all that it creates are for the calling thread alone."""
    if sys.platform == "win32":
        import ctypes

        # SAPI and JAWS need COM, which Prism leaves to its caller. This kind needs no message loop.
        multithreaded = 0
        ctypes.windll.ole32.CoInitializeEx(None, multithreaded)
    return prism.Context()
