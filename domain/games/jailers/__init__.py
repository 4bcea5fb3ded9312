"""Jailers and Unfriendly People: a running game, of which an official keeps the score."""
