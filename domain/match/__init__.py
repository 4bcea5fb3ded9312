"""The life of any match: ready, moves, clocks, disputes, rulings and dice."""
