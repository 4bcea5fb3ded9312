"""Entrant lists as people have them: bytes become rows, rows become columns, and columns become entrants."""
