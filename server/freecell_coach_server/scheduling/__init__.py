"""Keeps a call within its budget, and lets it pause for others. The solver and the coach use only `runner`."""
