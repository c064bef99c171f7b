"""What is said for a control, to somebody who cannot read it or cannot see it."""

from collections.abc import Sequence

from game.i18n import N_, _
from game.ui.widgets import Button, Control, Label, Widget

# What a button is called when it has only this icon.
_ICON_NAMES = {
    "back": N_("Back"),
    "backspace": N_("Rub out"),
    "check": N_("OK"),
    "close": N_("Close"),
    "folder": N_("Our games"),
    "forward": N_("Next"),
    "hint": N_("Hint"),
    "home": N_("Menu"),
    "mute": N_("Sound on"),
    "pause": N_("Pause"),
    "play": N_("Play on"),
    "quit": N_("Quit"),
    "redo": N_("Redo"),
    "rules": N_("Rules"),
    "settings": N_("Settings"),
    "shift": N_("Capital letters"),
    "sound": N_("Sound off"),
    "space": N_("Space"),
    "step_back": N_("One step back"),
    "step_forward": N_("One step on"),
    "trash": N_("Hold to delete"),
    "undo": N_("Take back"),
}


def words_for(control: Control, widgets: Sequence[Widget]) -> str:
    """Its own words, or else the labels that lie on it, or else its icon's name. Its state follows."""
    words = control.words or ", ".join(
        it.text for it in widgets if isinstance(it, Label) and control.rect.contains(it.rect)
    )
    if isinstance(control, Button):
        icon_name = _ICON_NAMES.get((control.picture or "").removeprefix("icons/"))
        words = words or (_(icon_name) if icon_name else "")
        if control.switch is not None:
            return (_("{switch}: on") if control.switch else _("{switch}: off")).format(switch=words)
    return words
