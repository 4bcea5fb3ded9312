"""Lasting players: the roster, links to entrants, and what follows from them."""
