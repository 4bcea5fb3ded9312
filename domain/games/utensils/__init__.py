"""Utensils: a finger game for two to eight, solved for two."""
