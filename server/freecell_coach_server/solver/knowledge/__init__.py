"""What is known about positions: within a call, and from earlier calls."""
