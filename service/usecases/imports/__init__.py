"""Bringing in tournaments that were run in another program."""
