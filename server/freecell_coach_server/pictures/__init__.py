"""Reads a board from a screenshot. Its libraries are slow to load, so nothing imports it before it is needed."""
