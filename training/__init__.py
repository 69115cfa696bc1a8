"""Trains the networks that read a screenshot, on pictures that it draws. See docs/pictures.md."""
