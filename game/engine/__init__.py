"""What all games share: the rules protocol, dice and the match. It uses no game, pygame or file."""
