"""How well the computer shoots and hides at Battleships."""
