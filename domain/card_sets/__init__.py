"""Card sets: reading an upload, checking it, and keeping it as a stream of one entry."""
