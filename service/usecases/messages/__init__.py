"""Carrying directions from a tournament to its matches, and reports back. domain/messages.py defines them."""
