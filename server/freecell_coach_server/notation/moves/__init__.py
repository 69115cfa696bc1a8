"""Reads moves, and works out what their writer left unsaid."""
