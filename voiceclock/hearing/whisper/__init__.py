"""Whisper: its files, its scores for each phrase, and the spotter that reads its encoder."""
