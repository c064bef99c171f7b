"""Computer players. They know the games only through the rules protocol and a judgement of positions."""
