"""English, by the public names of commands and contexts."""

from voiceclock.dialogue.intents import Context
from voiceclock.languages import FOLDER
from voiceclock.languages.language import Language

ENGLISH = Language(FOLDER / "en")


def grammar_for(context):
    return ENGLISH.grammar(Context(context))


def typed(line, context="play"):
    intent = ENGLISH.typed(line, Context(context))
    return intent and intent.name


def worded(notice):
    return ENGLISH.words("notice", notice=notice)


def card_name(card):
    return ENGLISH.words("name.card", card=card)
