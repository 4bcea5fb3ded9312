"""Routes for running and watching a tournament."""
