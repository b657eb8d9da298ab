"""A wide sample of everything the game says."""

import re

import polib

from voiceclock.dialogue.intents import Action, Define, Term
from voiceclock.dialogue.replies import Say
from voiceclock.player.records import Records

from .conversation import Conversation
from .decks import LOSS, WIN
from .english import ENGLISH, grammar_for

ONE_OF_EACH = [intent.name for intent in grammar_for("play").ways if isinstance(intent, Action)]


def _fixed():
    """Whole sentences of the catalogue that have no gap to fill. The rest of it is not spoken."""
    entries = polib.pofile(str(ENGLISH.folder / "messages.po"))
    spoken = (each.msgstr for each in entries if not each.msgid.startswith(("launch.", "page.")))
    return [line for line in spoken if "{" not in line and line.endswith(tuple(".?!"))]


def announcements():
    talks = [Conversation(WIN, auto=True), Conversation(LOSS, second_chance=True, reader_found=True)]
    talks[1].type("yes", "auto", "yes", "auto", "help", "no", "my record")
    talks[1].mumble("auto")
    for name in (*ONE_OF_EACH, "pile 7", "where QH", *(Define(term).name for term in Term)):
        talks.append(Conversation(LOSS, records=Records(), screen_reader=True))
        talks[-1].type("flip")
        talks[-1].say(name)
        talks[-1].silence()
    talks[-1].type("more help", "more help", "more help", "nonsense")
    lines = [line for talk in talks for say in talk.of_kind(Say) for line in say.lines]
    return list(dict.fromkeys([*lines, *_fixed()]))


def clauses():
    """A screen reader pauses at each mark, so each of these may be heard alone."""
    said = [line.removesuffix("Goodbye.") for line in announcements()]  # nothing is heard after that
    return {clause for line in said for clause in re.split(r"[.,!?:]\s", line) if clause}
