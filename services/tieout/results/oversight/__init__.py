"""How the team is doing: its figures, and the period that they cover."""
