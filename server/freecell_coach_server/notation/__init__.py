"""Boards and game records, to and from text."""
