"""The complete searches, which prove a loss, a dead end or the shortest win."""
