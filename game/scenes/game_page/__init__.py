"""What playing and watching share: the board in the middle, a card for each seat, and events acted out."""
