"""English: phrases and wording as data, and the sentences that need grammar."""

from pathlib import Path

from ..language import Language
from . import names, progress, reading, table
from .decks import read_deck

ENGLISH = Language(
    Path(__file__).parent, table.SENTENCES | progress.SENTENCES, names.FORMS, reading, read_deck
)
