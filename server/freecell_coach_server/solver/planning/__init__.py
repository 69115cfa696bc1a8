"""The coach's opinion of a position: which plan to follow, and what any other move throws away. Start at `planner`."""
