"""The private PostgreSQL that Cairn runs in its data folder."""
