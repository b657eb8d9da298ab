"""What is remembered about a player. Every value is frozen."""
