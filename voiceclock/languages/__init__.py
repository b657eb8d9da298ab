"""What the game says and understands. Each language is a folder of data, which the files here read."""

from pathlib import Path

FOLDER = Path(__file__).parent
