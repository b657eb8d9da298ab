"""The large-print page: what it is told, what it may send, and its files."""
