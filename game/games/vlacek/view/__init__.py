"""How Můj vláček looks and moves."""
