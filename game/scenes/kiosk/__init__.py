"""What only a kiosk has: the show, a visitor's start and leaving, the PIN and the operator's page."""
