"""Sound in and out: devices, mixing, echo and effects."""
