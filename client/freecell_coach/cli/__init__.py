"""The freecell-coach command."""
