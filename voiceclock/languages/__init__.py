"""What the game says and understands. Each language is a folder; the files here serve them all."""
