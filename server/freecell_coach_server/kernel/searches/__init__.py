"""What all searches share, and those that look for wins but prove nothing else."""
