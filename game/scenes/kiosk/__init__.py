"""The pages that only a kiosk has: the question to an idle visitor, the show and the PIN."""
