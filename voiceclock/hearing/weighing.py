"""Sets what Whisper wrote down, and what that means, against the first tier's guess."""

from dataclasses import replace

from ..dialogue.commands import SETTING_UP
from ..dialogue.guessing import Meaning
from ..dialogue.intents import Context
from ..languages.grammar import Grammar
from .guesses import Certainty, Guess, Transcript

WELL_HEARD = 0.45  # under this, the words themselves are in doubt
PLAINLY_ANSWERED = 0.6
CERTAINLY_HEARD, SURELY_AN_ASIDE = 0.8, 0.9


def weigh(first: Guess, written: Transcript, meaning: Meaning, grammar: Grammar) -> Guess:
    words = len(written.text.split())
    meaning = meaning._replace(chance=meaning.chance * min(1, written.confidence / WELL_HEARD))
    # "Turn it down" begins like "turn it", so whole words that were well heard can overrule a set phrase.
    overruled = words > 2 and written.confidence > WELL_HEARD and meaning.intent != first.intent
    certain = meaning.chance > 0.8 and (meaning.intent or written.confidence > CERTAINLY_HEARD)
    if first.certainty >= Certainty.LIKELY and not (overruled and certain):
        return first
    if not meaning.worth_asking:
        return Guess() if overruled and certain else first
    # One stray word is too easily come by, unless a question is waiting for it.
    sure = meaning.sure and (words > 1 or grammar.context in (Context.CONFIRM, *SETTING_UP))
    if grammar.for_child and meaning.sure and written.confidence > PLAINLY_ANSWERED and not first.certainty:
        return replace(first, intent=meaning.intent, certainty=Certainty.CLEAR, by_meaning=True)
    if not sure and first.certainty and not overruled:
        return first
    return replace(
        first,
        intent=meaning.intent,
        certainty=Certainty.LIKELY if sure else Certainty.DOUBTFUL,
        by_meaning=True,
    )


def plainly_an_aside(written: Transcript, meaning: Meaning) -> bool:
    heard_well = written.confidence > WELL_HEARD and len(written.text.split()) > 2
    return heard_well and not meaning.intent and meaning.chance > SURELY_AN_ASIDE
