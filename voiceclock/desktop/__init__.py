"""The edition for a computer: the command line, and adapters for its devices, voices, files and page."""
