"""Reads a board from lines of cards."""
