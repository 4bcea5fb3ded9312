"""Card sets for the battle games."""
