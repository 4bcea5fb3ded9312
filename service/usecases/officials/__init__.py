"""Named officials: their keys, their names, and what they must leave to others."""
