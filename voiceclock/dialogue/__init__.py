"""The conversation: from a state and one event to a new state and replies. Start at `transitions`."""
