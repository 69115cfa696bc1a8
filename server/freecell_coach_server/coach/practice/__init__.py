"""New deals, puzzles, and progress over many games."""
