"""How the pond looks."""
