"""Erasing a name together with the texts that hold it."""
