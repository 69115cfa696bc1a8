"""How a command runs its private server. The entry point needs this before anything slow is imported."""

LONGEST_BUDGET = 3600  # seconds
SERVER_OPTIONS = ("--max-budget", str(LONGEST_BUDGET))
