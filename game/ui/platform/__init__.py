"""The window, the speaker and the clipboard, as each system has them."""
