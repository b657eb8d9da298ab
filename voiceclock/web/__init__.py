"""The large-print page and its server."""
