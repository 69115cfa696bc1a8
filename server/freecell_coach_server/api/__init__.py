"""Turns calls into questions for the coach, and its answers into replies."""
