"""Taking the album and boards to another computer: Save everything, Send and Bring in."""
