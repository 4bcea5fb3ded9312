"""Pure rules: no I/O, no clock and no randomness but what a command is handed."""
