"""What to ask a child, and when."""
