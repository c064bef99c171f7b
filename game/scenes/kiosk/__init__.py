"""What only the kiosk has: the attendant, the question to an idle visitor, the show and the PIN."""
