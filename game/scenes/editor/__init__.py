"""Drawing a board with a finger. Each game supplies its `BoardEditor`; the pages are the same for all."""
