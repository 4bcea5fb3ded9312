"""Running a tournament: its commands, what is read from it, and the jobs that tie it to its matches."""
