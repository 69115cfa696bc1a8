"""Schedules of searches on one position: for a verdict, a shorter line, a chance or a dead end."""
