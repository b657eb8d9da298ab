"""The words that a player has taught."""
