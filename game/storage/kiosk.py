"""What a kiosk's operator has chosen, and their PIN."""

import hmac
import re
import secrets
from pathlib import Path

from msgspec import Struct

from game.games.catalogue import GAMES
from game.i18n import LANGUAGES, Language

PIN_LENGTHS = range(4, 13)
SEALED_PIN = re.compile(r"pbkdf2-sha256/([1-9][0-9]{0,6})/([0-9a-f]{32})/([0-9a-f]{64})")
_ROUNDS = 20_000
DAY = 24 * 60


class Hours(Struct, frozen=True):
    """In minutes after midnight. If it closes before it opens, it is open overnight."""

    opens: int
    closes: int

    def __contains__(self, minute: int) -> bool:
        return (minute - self.opens) % DAY < (self.closes - self.opens - 1) % DAY + 1


def time_in_words(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


class ListedBoard(Struct, frozen=True):
    game: str
    path: Path


class Kiosk(Struct, frozen=True):
    games: tuple[str, ...] = tuple(GAMES)
    languages: tuple[Language, ...] = tuple(LANGUAGES)
    round_table: bool = False
    idle_seconds: int = 90
    volume_cap: int = 60
    sealed_pin: str | None = None
    monitor: int = 1
    """Counted from 1, which is the main monitor."""
    boards: tuple[ListedBoard, ...] = ()
    hours: Hours | None = None
    has_moving_show: bool = True
    offers_cup: bool = True
    offers_typed_names: bool = True
    offers_real_dice: bool = True

    def opens_with(self, pin: str) -> bool:
        if not (sealed := SEALED_PIN.fullmatch(self.sealed_pin or "")):
            return False
        rounds, salt, digest = sealed.groups()
        return hmac.compare_digest(_digest(pin, salt, int(rounds)), digest)


def seal_pin(pin: str) -> str:
    salt = secrets.token_hex(16)
    return f"pbkdf2-sha256/{_ROUNDS}/{salt}/{_digest(pin, salt, _ROUNDS)}"


def _digest(pin: str, salt: str, rounds: int) -> str:
    """PBKDF2 with HMAC-SHA-256. hashlib's own needs OpenSSL, which the downloads leave out for its size."""
    block, digest = bytes.fromhex(salt) + (1).to_bytes(4), 0
    for _ in range(rounds):
        block = hmac.digest(pin.encode(), block, "sha256")
        digest ^= int.from_bytes(block)
    return f"{digest:064x}"
