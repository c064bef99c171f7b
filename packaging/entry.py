"""Where the frozen program starts."""

import sys
from importlib import import_module


def serve_multiprocessing() -> None:
    """`simulate` starts its workers as copies of this program. In one of those, this never returns."""
    if "--multiprocessing-fork" in sys.argv or "-c" in sys.argv:
        import multiprocessing

        # The spec holds this hook back, so that an ordinary start does not import multiprocessing.
        import_module("pyi_rth_multiprocessing")
        multiprocessing.freeze_support()


def serve_speech() -> None:
    """The process that speaks is a copy of this program too. In that one, this never returns."""
    if sys.argv[1:2] == ["--speech-helper"]:
        from game.speech import helper

        helper.main(sys.argv[2:])


def serve_sound() -> None:
    """So is the process that plays sounds."""
    if sys.argv[1:2] == ["--sound-helper"]:
        from game.ui.platform import sound_helper

        sound_helper.main()
        sys.exit()


def serve_clipboard() -> None:
    """And the one that reads the clipboard."""
    if sys.argv[1:2] == ["--clipboard-helper"]:
        from game.ui.platform import clipboard_helper

        clipboard_helper.main()
        sys.exit()


def start() -> int:
    from game.cli import main
    from game.cli.interrupts import AbruptInterrupts

    with AbruptInterrupts():
        from game.cli.arguments import parse
        from game.cli.output import last_words_shown, needs_message_box

        if needs_message_box():
            with last_words_shown():
                parse(None)
    return main()


if __name__ == "__main__":
    serve_multiprocessing()
    serve_speech()
    serve_sound()
    serve_clipboard()
    sys.exit(start())
