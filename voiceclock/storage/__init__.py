"""Profiles, and their versioned files."""
