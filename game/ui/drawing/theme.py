"""The palette that runs through every scene."""

from dataclasses import dataclass

from game.i18n import N_

Colour = str
"""Written as `#RRGGBB` or `#RRGGBBAA`, which both pygame and SVG understand."""

INK = "#3B2A20"
SOFT_INK = "#6B5545"
PAPER = "#FFF8EA"
CARD = "#F3E4C6"
LINE = "#D5BD94"
WHITE = "#FFFFFF"
ACCENT = "#17756B"
ACCENT_DARK = "#0E524B"
DANGER = "#B3362B"
DANGER_DARK = "#7E2119"
GOLD = "#FFC93C"
GLOW = "#FFF0B3"
FOCUS = "#1B1B3A"
SHADOW = "#2A160A55"
VEIL = "#24140AB0"


@dataclass(frozen=True)
class PlayerColour:
    """A player's colour, with the shape that stands for it where colour alone would not do."""

    name: str
    main: Colour
    dark: Colour
    light: Colour
    text: Colour
    """Readable on `main`."""
    shape: str

    @property
    def emblem(self) -> str:
        """The picture of the bare shape."""
        return f"shapes/{self.shape}"


NOBODYS_COLOUR = PlayerColour("", SOFT_INK, INK, LINE, WHITE, "square")
"""For somebody who has not sat down yet."""

PLAYER_COLOURS = {
    colour.name: colour
    for colour in (
        PlayerColour(N_("Red"), "#D6362C", "#8E1C17", "#FF9C8C", WHITE, "heart"),
        PlayerColour(N_("Green"), "#4DBD74", "#1F7443", "#B2EEC2", INK, "triangle"),
        PlayerColour(N_("Blue"), "#2470CC", "#14437F", "#9CCBFF", WHITE, "square"),
        PlayerColour(N_("Yellow"), "#FFCB2E", "#A86F00", "#FFEFA8", INK, "star"),
        PlayerColour(N_("Purple"), "#6E3A9E", "#3F1D61", "#CBA8EE", WHITE, "moon"),
        PlayerColour(N_("Pink"), "#FF9CC6", "#B8477A", "#FFD9E9", INK, "flower"),
    )
}
