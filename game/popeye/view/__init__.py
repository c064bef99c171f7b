"""Popeye as it is seen: coasters on a harbour pub's table."""

from game.popeye.view.view import PopeyeView

VIEW = PopeyeView
