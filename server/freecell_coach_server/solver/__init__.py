"""Decides what to search within a budget. Other layers use only `solver` and `types`."""
