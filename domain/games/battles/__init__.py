"""What Jokemon and the online Pokémon TCG share: cards, effects, the board and the interpreter."""
