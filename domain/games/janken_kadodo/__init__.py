"""Janken KaDoDo!: rock, paper, scissors in five columns, with sheep. Start reading at game.py."""
