"""Sets what Whisper wrote down, and what that means, against the first tier's guess."""

from dataclasses import replace

from ..dialogue.commands import SETTING_UP
from ..dialogue.guessing import Meaning
from ..dialogue.intents import NO, YES, Context, Intent
from ..languages.grammar import Grammar
from .guesses import Certainty, Guess, Transcript

# The chance of a typical token in the transcript.
HEARD, WELL_HEARD, CERTAINLY_HEARD = 0.4, 0.6, 0.8
SURE_ALOUD = 0.75  # people say things near the game that they would never type into it
SURELY_AN_ASIDE = 0.9


def weigh(first: Guess, written: Transcript, meaning: Meaning, grammar: Grammar) -> Guess:
    words = len(written.text.split())
    if (
        first.intent
        and first.certainty
        and meaning.intent != first.intent
        and _overrules(written, meaning, first.intent, grammar)
    ):
        first = replace(first, intent=None, certainty=Certainty.NONE)
    meaning = meaning._replace(chance=meaning.chance * min(1, written.confidence / HEARD))
    if first.certainty >= Certainty.LIKELY or not meaning.worth_asking:
        return first
    if (
        grammar.context in (Context.CONFIRM, *SETTING_UP)
        or (grammar.for_child and words > 1)
        or meaning.intent in (YES, NO)
    ):
        sure = meaning.sure  # a question is waiting for it
    else:  # one stray word is too easily come by
        sure = (
            meaning.sure
            and words > 1
            and meaning.chance * min(1, written.confidence / WELL_HEARD) > SURE_ALOUD
        )
    if grammar.for_child and meaning.sure and written.confidence > WELL_HEARD and not first.certainty:
        certainty = Certainty.CLEAR  # enough to count as a wrong answer
    elif sure or not first.certainty:
        certainty = Certainty.LIKELY if sure else Certainty.DOUBTFUL
    else:
        return first
    return replace(first, intent=meaning.intent, certainty=certainty, by_meaning=True)


def _overrules(written: Transcript, meaning: Meaning, intent: Intent, grammar: Grammar) -> bool:
    """A sentence can begin like a set phrase, or hold something that sounds like one."""
    words, usual = len(written.text.split()), len(grammar.ways.get(intent, [""])[0].split())
    if words > usual + 2 and not grammar.for_child:
        return written.confidence > HEARD
    return (
        words > 2
        and meaning.chance > 0.8
        and written.confidence > (WELL_HEARD if meaning.intent else CERTAINLY_HEARD)
    )


def plainly_an_aside(written: Transcript, meaning: Meaning) -> bool:
    heard_well = written.confidence > WELL_HEARD and len(written.text.split()) > 2
    return heard_well and not meaning.intent and meaning.chance > SURELY_AN_ASIDE
