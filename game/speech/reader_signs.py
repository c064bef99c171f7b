"""Whether a screen reader seems to run. This is asked all day long, so it does without Prism."""

import os
import sys
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

PROCESSES = Path("/proc")


class Sign(IntEnum):
    NONE = 0
    DOUBTFUL = 1
    """Any program can set Windows' flag, and it can outlive that program."""
    CERTAIN = 2


class ReaderSigns:
    def __init__(self) -> None:
        self._processes: set[str] = set()
        self._others: set[str] = set()
        """Processes that are known not to be Orca."""

    def look(self) -> Sign:
        if sys.platform == "win32":
            return Sign.CERTAIN if _narrator_runs() else Sign.DOUBTFUL if _windows_flag() else Sign.NONE
        runs = _voice_over_setting() if sys.platform == "darwin" else self._orca_runs()
        return Sign.CERTAIN if runs else Sign.NONE

    def _orca_runs(self) -> bool:
        processes = set(os.listdir(PROCESSES))  # noqa: PTH208 - A Path for each would cost ten times as much.
        orcas = {it for it in processes - self._others if it.isdigit() and _is_our_orca(PROCESSES / it)}
        # Orca takes its name a moment after it starts, so each new process gets a second look.
        self._others, self._processes = (processes & self._processes) - orcas, processes
        return bool(orcas)


def _is_our_orca(process: Path) -> bool:
    with suppress(OSError):
        is_orca = b" (orca) " in (status := (process / "stat").read_bytes()) and b" (orca) Z" not in status
        return is_orca and process.stat().st_uid == os.getuid()
    return False


if sys.platform == "win32":

    def _windows_flag() -> bool:
        import ctypes

        get_screen_reader, flag = 0x46, ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(get_screen_reader, 0, ctypes.byref(flag), 0)
        return bool(flag.value)

    def _narrator_runs() -> bool:
        """It does not set the flag, but holds a mutex."""
        import ctypes

        kernel, synchronize = ctypes.WinDLL("kernel32"), 0x100000
        kernel.OpenMutexW.restype = ctypes.c_void_p
        if mutex := kernel.OpenMutexW(synchronize, False, "NarratorRunning"):
            kernel.CloseHandle(ctypes.c_void_p(mutex))
        return bool(mutex)


def _voice_over_setting() -> bool:
    import ctypes

    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    runtime.objc_getClass.restype = runtime.sel_registerName.restype = ctypes.c_void_p

    def send(receiver: int, message: bytes, result: type[ctypes.c_void_p | ctypes.c_bool]) -> int:
        call = ctypes.CFUNCTYPE(result, ctypes.c_void_p, ctypes.c_void_p)(("objc_msgSend", runtime))
        return int(call(receiver, runtime.sel_registerName(message)) or 0)

    workspace = send(runtime.objc_getClass(b"NSWorkspace"), b"sharedWorkspace", ctypes.c_void_p)
    return bool(send(workspace, b"isVoiceOverEnabled", ctypes.c_bool))
