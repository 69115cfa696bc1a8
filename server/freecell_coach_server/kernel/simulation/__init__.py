"""The simulated ordinary player, whose results are the chance."""
