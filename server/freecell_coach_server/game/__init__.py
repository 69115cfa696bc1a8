"""The rules of the game in plain Python: cards, boards, moves and numbered deals."""
