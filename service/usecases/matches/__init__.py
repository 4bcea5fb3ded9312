"""Creating, playing, judging and reading matches."""
