"""Code generated from protos/freecell_coach/v1."""
