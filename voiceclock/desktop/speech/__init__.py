"""From a sentence to samples: the voices, and saying one thing at a time."""
