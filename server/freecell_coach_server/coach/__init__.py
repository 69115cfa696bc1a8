"""Turns what the search knows into things to tell a player."""
