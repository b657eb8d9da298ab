"""The language that the weights are fitted to, and through which the others are reached."""

from voiceclock.languages import FOLDER
from voiceclock.languages.language import Language

ENGLISH = Language(FOLDER / "en")
