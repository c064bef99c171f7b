"""The process that writes the clipboard's text to its output, as UTF-8."""

import os
from contextlib import suppress

FLAG = "--clipboard-helper"
"""Makes the packaged program act as this process."""


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # It would be pasted too.
    import pygame

    # Uncaught, an error would make the packaged program show a message box.
    with suppress(pygame.error, UnicodeError, OSError), os.fdopen(1, "wb") as output:
        pygame.display.init()
        output.write(pygame.scrap.get_text().encode())


if __name__ == "__main__":
    main()
