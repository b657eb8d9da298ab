"""Sound as samples: sources, echo and effects."""
