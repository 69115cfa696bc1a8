"""Puts phrases into each language's words."""
