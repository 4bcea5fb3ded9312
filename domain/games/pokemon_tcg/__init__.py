"""A club's online rules for the Pokémon trading card game. Cairn has no affiliation with its makers."""
