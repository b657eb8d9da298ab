"""Asks for an activity, and tells which one is being played, by a player's words alone."""

# The first of each are for when something else is in force.
WAYS_IN = {
    "patience": ("end the challenge", "stop teaching", "ordinary games", "new game"),
    "lesson": ("teach me", "new game"),
    "challenge": ("challenge me",),
    "points": ("beat the clock",),
    "real cards": ("stop teaching", "real cards"),
    "real cards lesson": ("teach me", "real cards"),
}
SIGNS = {
    "real cards": ("Shuffle all 52", "Turn the top card", "Now turn one", "Where does it go?"),
    "lesson": ("Let's learn the cards",),
    "challenge": ("Your challenge goes on",),
    "points": ("playing against the clock",),
}


def agree(family, line):
    said = family.type(line)
    return f"{said} {family.type('yes')}" if "give up this game" in said else said


def ask_for(family, game):
    for line in WAYS_IN[game]:
        agree(family, line)


def being_played(family):
    """It restarts the game, and listens to what is said."""
    said = f"{family.restart()} {family.type('rules')}"
    is_real = family.state.expecting.value in ("real", "dealing") or "Where does it go?" in said
    found = [name for name, signs in SIGNS.items() if any(sign in said for sign in signs)]
    return " ".join(name for name in found if name != "real cards" or is_real) or "patience"
