"""Ypit: Spit, with one more card for the winner of a round to pick up."""
