"""Spends a budget on searches: what to try next, what is known already, and who gets the CPU."""
