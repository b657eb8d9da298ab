"""A wide sample of everything the game says, which it must never take for the player's words."""

import re

import polib

from voiceclock.dialogue import events
from voiceclock.dialogue.activity import NO_GAME
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.intents import Action, Context, Define, Term
from voiceclock.dialogue.replies import Interpret, Say, Wait
from voiceclock.dialogue.state import Dealer, Equipment, Pace, State
from voiceclock.dialogue.transitions import respond
from voiceclock.game.cards import Card, ordered_deck
from voiceclock.game.rules import turning
from voiceclock.player.household import Household
from voiceclock.player.records import Records
from voiceclock.player.settings import Choices, Settings

from .english import ENGLISH

ONE_OF_EACH = [intent.name for intent in ENGLISH.grammar(Context.PLAY).ways if isinstance(intent, Action)]
WIN = turning(tuple(ordered_deck()), "CDHS").deck
LOSS = turning(
    tuple(map(Card.from_code, ["7H", "KS", "7C", "7D", "QH", "KD", "7S", "AC", "KH", "JD", "KC"])), "CDHS"
).deck
PRACTISED = Records(counts={"used flip": 3, "used auto": 1, "used status": 1, "told of beat the clock": 1})


def _said(language, deck, records, happenings, pace=Pace.MANUAL, second_chance=False, screen_reader=False):
    """Each speech finishes at once, and auto-play goes on until it needs the player."""
    dealer = Dealer(deck=deck, choices=Choices(None, False, second_chance))
    equipment = Equipment(screen_reader=screen_reader, natural_voice=64)
    state = State(Settings(), records, NO_GAME, dealer, equipment, Household(), pace=pace)
    state = state.speaking_in(language.code)
    for event in happenings:
        while event:
            (state, replies), event = respond(state, event, ENGLISH), None
            for reply in replies:
                if isinstance(reply, Interpret):
                    event = events.Interpreted(reply.typed)
                elif isinstance(reply, Say):
                    yield from reply.lines
                    event = events.Finished(reply.number)
                elif isinstance(reply, Wait) and not reply.for_player:
                    event = events.Waited()


def _fixed(language):
    """Whole sentences of the catalogue that have no gap to fill. The rest of it is not spoken."""
    entries = polib.pofile(str(language.folder / "messages.po"))
    spoken = (each.msgstr for each in entries if not each.msgid.startswith(("launch.", "page.")))
    return [line for line in spoken if "{" not in line and line.endswith(tuple(".?!"))]


def announcements(language=ENGLISH):
    lines = list(_said(language, WIN, PRACTISED, [events.Started(True)], Pace.AUTO))
    typed = map(events.Typed, ("yes", "auto", "yes", "auto", "help", "no", "my record"))
    losing = [events.Started(True, screen_reader_found=True), *typed, events.Unsure(BY_NAME["auto"])]
    lines += _said(language, LOSS, PRACTISED, losing, second_chance=True)
    for name in (*ONE_OF_EACH, "pile 7", "where QH", *(Define(term).name for term in Term)):
        command = events.Command(BY_NAME[name], events.Means.VOICE, clear=True)
        asking = [events.Started(True), events.Typed("flip"), command, events.Waited()]
        lines += _said(language, LOSS, Records(), asking, screen_reader=True)
    helping = map(events.Typed, ("more help", "more help", "more help", "nonsense"))
    lines += _said(language, LOSS, Records(), [*asking, *helping], screen_reader=True)
    return list(dict.fromkeys([*lines, *_fixed(language)]))


def clauses(language=ENGLISH):
    """A screen reader pauses at each mark, so each of these may be heard alone."""
    last = language.words("goodbye")  # Nothing is heard after that.
    said = [line.removesuffix(last) for line in announcements(language)]
    return {clause for line in said for clause in re.split(r"\s?[.,!?:]\s", line) if clause}
