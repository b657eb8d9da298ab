"""From sound to a command. Start at `listener` and `decide`."""
