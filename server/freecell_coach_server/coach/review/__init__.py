"""Judges moves and games that have been played."""
