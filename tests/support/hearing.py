"""What the listener makes of some sound."""

from voiceclock.dialogue.events import Command, Unsure
from voiceclock.dialogue.intents import Context
from voiceclock.hearing.listener import listen
from voiceclock.hearing.listening import Listening

from .english import ENGLISH
from .speech import Samples


def heard_from(source, recogniser, context="play", language="en", **how):
    now = Listening(ENGLISH.called(language).grammar(Context(context)), recogniser, **how)
    return (each for each in listen(source, lambda: now) if isinstance(each, Command | Unsure))


def heard_in(samples, recogniser, context="play", **how):
    return list(heard_from(Samples(samples), recogniser, context, **how))


def name_of(heard):
    """Of a command, whether it was obeyed or only asked about."""
    intent = heard.intent if isinstance(heard, Command) else heard.nearly
    return intent and intent.name


def commands(recogniser, samples, context="play", **how):
    return [
        name_of(each) for each in heard_in(samples, recogniser, context, **how) if isinstance(each, Command)
    ]
