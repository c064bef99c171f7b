"""What only the kiosk has: the watchdog, the question to an idle visitor, the attract mode and the PIN."""
