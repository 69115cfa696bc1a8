"""Particular programs' formats, our own saved games among them."""
