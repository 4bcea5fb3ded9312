"""Jokemon: jokes fight for prizes."""
