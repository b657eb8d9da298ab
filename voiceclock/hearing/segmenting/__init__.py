"""Where in the sound someone spoke, and whether it was only the game's own voice."""
