"""Orbs: teams raid each other's banks with secret orders. Start reading at game.py."""
