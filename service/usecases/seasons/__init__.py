"""Running a season and reading it."""
