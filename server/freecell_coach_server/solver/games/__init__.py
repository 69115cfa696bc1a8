"""Searches whole games: those that were played, and new ones for practice."""
