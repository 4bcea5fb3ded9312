"""What best play makes of a Pebble Poking match."""
