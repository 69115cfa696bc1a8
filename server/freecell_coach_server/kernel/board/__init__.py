"""The rules, positions, moves and lines, packed for searching."""
