"""Computer players. They know a game only through its `Rules` and its `Strategy`."""
