"""What the coach knows of one player: their level, and how they choose their moves."""
