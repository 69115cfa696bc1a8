"""A player's games on their own computer, which the terminal and the page share."""
