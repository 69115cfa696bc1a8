"""The SDK's parts. Import its public names from `freecell_coach`."""
