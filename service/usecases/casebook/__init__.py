"""Rulings across events, and each official's record of them."""
