"""Seasons: a list of tournaments, and the table and ratings that follow from their results."""
