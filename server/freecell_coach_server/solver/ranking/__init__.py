"""Ranks the moves of a position, by either aim."""
