"""Chooses between short goals, and keeps to the plan that was chosen."""
