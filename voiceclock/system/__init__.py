"""The computer around the game: workers, downloads, folders, printing and staying awake."""
