"""The page that puts a board on paper."""
