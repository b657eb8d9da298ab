"""One file for each thing that the game talks about: its commands, and the questions that it asks."""
