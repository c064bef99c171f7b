"""The end of a game: the podium, and a tap further the chart, the facts and the dice."""
