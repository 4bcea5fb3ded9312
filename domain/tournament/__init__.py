"""Entrants, formats, standings and corrections."""
