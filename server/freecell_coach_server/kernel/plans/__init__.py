"""Short goals: finding the ways to them, and cutting a line into them."""
