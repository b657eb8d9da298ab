"""Each way of recognising gives a chance. One table turns chances into what happens."""

from collections.abc import Sequence
from enum import Enum, Flag, auto
from typing import NamedTuple

from ..dialogue.commands import row_for
from ..dialogue.intents import NO, YES, Answer, Context, Cost, Intent, NameFact, NoCommand
from ..dialogue.rows import AT_A_QUESTION, SETTING_UP
from ..player.facts import Topic


class Way(Enum):
    OWN_WORD = auto()
    SPOTTER = auto()
    QUICK = auto()  # one pass of the decoder over the set phrases
    CAREFUL = auto()  # more passes, which also find words in noise
    MEANING = auto()  # of the words as they were written down
    LONE_WORD = auto()  # likewise, but one stray word is easily come by
    TYPED = auto()


class Room(Flag):
    """How things stood when the words were said."""

    QUIET = auto()
    AFTER_A_COMMAND = auto()  # such as the end of "No... thank you"
    AFTER_TALK = auto()
    OVER_TALK = auto()
    LIKE_ECHO = auto()  # it resembles what the game was playing
    AT_LENGTH = auto()  # It was quiet, but the words went on as talk does.

    CALM = QUIET | AFTER_A_COMMAND
    ANY = CALM | AFTER_TALK | OVER_TALK | LIKE_ECHO  # in which a set phrase may be heard


class Guess(NamedTuple):
    way: Way
    intent: Intent | None = None
    chance: float = 0.0
    why_not: NoCommand | None = None  # with no intent, the chance is of this
    in_a_sentence: bool = False
    phrase: str = ""  # the set phrase that was found


class Obey(NamedTuple):
    intent: Intent
    wait: int  # how long the room must stay quiet first, because talk can begin with a command
    clear: bool  # enough to count as a wrong answer


class Ask(NamedTuple):
    intent: Intent
    by_meaning: bool


class Ignore(NamedTuple):
    why_not: NoCommand | None = None


class Bars(NamedTuple):
    """The least chance for obeying at each cost, for obeying what the game has asked for, and for asking."""

    harmless: float
    answer: float
    small: float
    spoils: float
    awaited: float
    ask: float


class Rule(NamedTuple):
    rooms: Room  # where this way is tried at all
    begin: int  # the pause at which it is tried
    bars: Bars
    wait: int
    short_wait: int  # for a harmless command, or one that stood out from talk


# Pauses, in frames of 32 ms since the last voiced one. Recognising goes on while they are being timed.
AT_ONCE, SOON, LATER, PATIENTLY, ENDED = 3, 6, 9, 13, 16
CLEAR, NEVER = 0.93, 2.0
WORTH_ASKING, LIKELY = 0.15, 0.5
ONLY_ASKED = 0.44  # between the bars for asking and for obeying
EXPLAINED = 0.25  # above the bar for asking, before it says that words were a wish or a remark
_IF_CLEAR = Bars(CLEAR, CLEAR, CLEAR, CLEAR, CLEAR, NEVER)
_ALONE = Room.QUIET | Room.AT_LENGTH
ASKED_AT_LENGTH = 0.6
TABLE = {
    Way.OWN_WORD: Rule(Room.ANY, AT_ONCE, Bars(0.5, 0.5, 0.5, 0.5, 0.5, WORTH_ASKING), LATER, SOON),
    Way.SPOTTER: Rule(Room.CALM | Room.LIKE_ECHO, AT_ONCE, _IF_CLEAR, LATER, SOON),
    Way.QUICK: Rule(Room.ANY, AT_ONCE, _IF_CLEAR, LATER, SOON),
    Way.CAREFUL: Rule(
        Room.ANY & ~Room.AFTER_TALK, SOON, Bars(0.5, 0.7, 0.51, 0.6, 0.55, WORTH_ASKING), PATIENTLY, SOON
    ),
    Way.MEANING: Rule(_ALONE, SOON, Bars(0.9, 0.88, 0.85, NEVER, 0.55, 0.42), ENDED, ENDED),
    Way.LONE_WORD: Rule(Room.QUIET, SOON, Bars(NEVER, NEVER, NEVER, NEVER, 0.5, 0.28), ENDED, ENDED),
    Way.TYPED: Rule(Room.QUIET, AT_ONCE, Bars(0.72, 0.75, 0.75, NEVER, 0.55, 0.12), ENDED, ENDED),
}
_BY_MEANING = (Way.MEANING, Way.LONE_WORD, Way.TYPED)
# Elsewhere these would spoil a game. Here the game has just asked for them.
_JUST_OFFERED = {Context.STAKES: {"bank"}, Context.OVER: {"new game", "same deal"}}


def begins_at(way: Way, room: Room) -> int | None:
    """Talk mostly goes on after a short pause, so no work is spent on it until it has not."""
    rule = TABLE[way]
    return (
        None if room not in rule.rooms else LATER if room in Room.AFTER_TALK | Room.AT_LENGTH else rule.begin
    )


def decide(guesses: Sequence[Guess], context: Context, room: Room = Room.QUIET) -> Obey | Ask | Ignore:
    """Of two guesses that both pass their bar, the earlier is taken."""
    doubt: Ask | Ignore = Ignore()
    for way, intent, chance, why_not, in_a_sentence, _ in guesses:
        if room == Room.AT_LENGTH and chance < ASKED_AT_LENGTH:
            continue
        if why_not == NoCommand.ASIDE:
            plainly = chance >= (0.5 if way == Way.TYPED else CLEAR)  # Speech may have been misheard.
            doubt = Ignore(why_not) if plainly and not isinstance(doubt, Ask) else doubt
        elif not intent:
            bar = TABLE[way].bars.ask + (why_not != NoCommand.DECLINED) * EXPLAINED
            if why_not and chance >= min(bar, LIKELY):
                return Ignore(why_not)
        elif chance >= _bar(way, intent, context, room):
            wait = _wait(way, intent, room, in_a_sentence or (intent == NO and context == Context.REAL_CARDS))
            return Obey(intent, wait, clear=chance >= CLEAR and way != Way.CAREFUL)
        elif chance >= TABLE[way].bars.ask and room in _ALONE and not isinstance(doubt, Ask):
            doubt = Ask(intent, way in _BY_MEANING)
    return doubt


def _bar(way: Way, intent: Intent, context: Context, room: Room) -> float:
    row, bars = row_for(intent), TABLE[way].bars
    if (room == Room.LIKE_ECHO and row.cost != Cost.HARMLESS) or (row.never_guessed and way in _BY_MEANING):
        return NEVER
    if room == Room.AT_LENGTH:  # It may be overheard, so a change that nothing prompted is asked about.
        prompted = (intent in (YES, NO) or row.only_answers) and context != Context.PLAY
        return CLEAR if prompted or row.cost in (Cost.HARMLESS, Cost.ANSWER) else NEVER
    if room == Room.AFTER_A_COMMAND and isinstance(intent, Answer):  # no new question has been heard yet
        return CLEAR
    out_of_the_blue = context not in row.spoken or (context in AT_A_QUESTION and row.cost == Cost.SMALL)
    if way in _BY_MEANING and out_of_the_blue and not row.only_answers and row.cost != Cost.SPOILS:
        return bars.small  # It may be a child's chatter, and a flip would count as a miss.
    if way in _BY_MEANING and row.name in _JUST_OFFERED.get(context, ()):
        return bars.small
    asked = context in AT_A_QUESTION | SETTING_UP | {Context.CONFIRM}
    if intent in (YES, NO) or (asked and (way != Way.TYPED or row.only_answers)):
        return bars.awaited
    return {
        Cost.HARMLESS: bars.harmless,
        Cost.ANSWER: bars.answer,
        Cost.SMALL: bars.small,
        Cost.SPOILS: bars.spoils,
    }[row.cost]


def _wait(way: Way, intent: Intent, room: Room, in_a_sentence: bool) -> int:
    row, rule = row_for(intent), TABLE[way]
    if isinstance(intent, NameFact) and intent.fact.topic == Topic.RANK:  # it may go on to "of diamonds"
        return ENDED
    if row.cost == Cost.HARMLESS:
        return rule.short_wait
    if room == Room.QUIET and (row.guard or in_a_sentence):  # it may go on to "no, slower"
        return ENDED
    if row.cost == Cost.SPOILS or room == Room.AFTER_TALK:
        return PATIENTLY
    hurried = room == Room.OVER_TALK if way == Way.CAREFUL else row.urgent
    return rule.short_wait if hurried else rule.wait
