"""Messages that wait until a page can show them."""

from game.i18n import N_, _

NOT_UTF8 = N_("The file “{file}” is not in UTF-8, so it was left as it is. Save it with the encoding UTF-8.")


class Notices:
    def __init__(self) -> None:
        self.waiting: list[tuple[str, str]] = []
        """Each is an untranslated message, and what to put in place of its `{file}`."""
        self._told: set[tuple[str, str]] = set()

    def tell(self, message: str, file: str = "") -> None:
        if (message, file) not in self.waiting:
            self.waiting.append((message, file))

    def tell_once(self, message: str, file: str = "") -> None:
        """For a fault that is found again and again in one run."""
        if (message, file) not in self._told:
            self._told.add((message, file))
            self.tell(message, file)

    def take(self) -> str | None:
        """The oldest message, translated."""
        if not self.waiting:
            return None
        message, file = self.waiting.pop(0)
        return _(message).format(file=file)
