"""Whether a slow talker's words go on beyond the set phrase that was found in them."""

from difflib import SequenceMatcher

from ...languages.grammar import Grammar, letters

ALIKE = 0.5
MISHEARD = 4  # letters, by which the phrase itself may grow when it is written wrongly


def in_full(word: str, last_piece: str) -> str:
    """The last piece adds nothing if it is the word's last syllable, or the word again."""
    piece = letters(last_piece)
    if SequenceMatcher(None, piece, letters(word)[-len(piece) :]).ratio() >= ALIKE:
        return word
    return f"{word} {last_piece}".strip()


def goes_on(written: str, phrase: str, grammar: Grammar) -> bool:
    if (meant := grammar.command(letters(written))) and meant == grammar.command(letters(phrase)):
        return False
    if letters(phrase) in letters(written) and len(written.split()) > len(phrase.split()):
        return True
    return len(letters(written)) > len(letters(phrase)) + MISHEARD
