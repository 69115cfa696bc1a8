"""Lessons, and the exercises that they and practice are made of."""
