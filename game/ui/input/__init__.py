"""Mouse, fingers, keys and pads, turned into a few intents."""
