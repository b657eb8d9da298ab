"""A player with own words says much that is not in the game's language, and Whisper makes commands of it."""

import math

import numpy as np

from ..decide import Guess
from ..whisper.window import Tokens, Window

USUAL = 0.5  # Whisper is about this sure of the language of a command that is plainly said.
LEAST = 0.02  # It is often wrong about one short word, so a very clear command must still get through.


async def chance_of_language(window: Window, prompt: Tokens) -> float:
    """That the sound is in the prompt's language, and not in another that Whisper knows."""
    start, language, transcribe, _ = prompt
    [row] = await window.after([(start,)])
    languages = row[start + 1 : transcribe - 1]  # The token for translating follows them.
    return math.exp(row[language] - np.logaddexp.reduce(languages))


def weighed(guess: Guess, language_chance: float) -> Guess:
    """A stock guess takes the language for granted, so its odds fall as far as that is in doubt."""
    if not guess.intent:
        return guess
    kept = guess.chance * min(max(language_chance / USUAL, LEAST), 1)
    return guess._replace(chance=kept / (kept + 1 - guess.chance))
