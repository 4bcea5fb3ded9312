"""Ypit: Spit, in which winning a round costs an extra card."""
