"""Everything that can be said or typed, and the keys that do the same."""

import re
import unicodedata
from functools import cache
from itertools import product

from ...game.cards import HOURS, MIDDLE, PILES, ordered_deck
from .names import NUMBERS, RANKS, SUIT_NAMES

Ways = dict[str, list[str]]  # command name: the ways to say it


def _ways(*parts: str) -> list[str]:
    """Every choice of one option from each part. Options are divided by "|", and may be empty."""
    return [" ".join(filter(None, words)) for words in product(*(part.split("|") for part in parts))]


def _hour(hour: int) -> str:
    return "|".join(_ways(NUMBERS[hour], "|o'clock"))


_MIDDLE = "middle|the middle|centre|the centre"
_PILE = {hour: _hour(hour) for hour in HOURS} | {MIDDLE: _MIDDLE}

EVERYWHERE: Ways = {
    "stop": _ways("stop|pause|wait|stop it|hold on"),
    "repeat": _ways("repeat|repeat that|say that again|say it again"),
    "help": _ways("help|help me|what can I say"),
    "quit": _ways("quit|quit game|quit the game|exit"),
}
GAME: Ways = {
    "flip": _ways("flip|flip it|go|next|next card|turn|turn it|flip a card|flip the card|turn a card"),
    "auto": _ways("auto|auto play|you do it|automatic"),
    "status": _ways("status|how am I doing"),
    "all piles": _ways("all piles|all the piles|read the piles"),
    "kings": _ways("kings|how many kings"),
    "last five cards": _ways("last five cards|last cards|last five"),
    "more help": _ways("more help"),
    "keys": _ways("keys|read the keys|what are the keys"),
    "rules": _ways("rules|the rules|how do I play"),
    "my record": _ways("my record|my records"),
    "what have I learned": _ways("what have I learned|what have I learnt|what did I learn"),
    "new game": _ways("new game|play again|start again"),
    "lucky deal": _ways("lucky deal"),
    "short game": _ways("short game"),
    "full game": _ways("full game|long game"),
    "teach me": _ways("teach me"),
}
SETTINGS: Ways = {
    "faster": _ways("faster|speak faster|talk faster"),
    "slower": _ways("slower|speak slower|talk slower|slow down"),
    "louder": _ways("louder|speak up"),
    "quieter": _ways("quieter|softer"),
    "say less": _ways("say less"),
    "say more": _ways("say more"),
    "change voice": _ways("change voice|change the voice"),
    "longer pause": _ways("longer pause|longer pauses|long pause|longer gap"),
    "shorter pause": _ways("shorter pause|shorter pauses|short pause|shorter gap"),
    "sounds off": _ways("sounds off|sound off"),
    "sounds on": _ways("sounds on|sound on"),
    "mono": _ways("mono|mono sound"),
    "stereo": _ways("stereo|stereo sound"),
    "stop teaching": _ways("stop teaching"),
    "stop listening": _ways("stop listening"),
}
WAKE: Ways = {"start listening": _ways("start listening")}
HISTORY: Ways = {"back": _ways("step back"), "forward": _ways("step forward")}
PILE_QUESTIONS: Ways = {
    f"pile {pile}": _ways("pile|what's at|what is at|what's in|what's on", _PILE[pile]) for pile in PILES
}
PILE_QUESTIONS["pile 13"] += _ways("middle pile|pile thirteen")
CARD_QUESTIONS: Ways = {
    f"where {card.code}": _ways("where is|where's", "the|", RANKS[card.rank], "of", SUIT_NAMES[card.suit])
    for card in ordered_deck()
}
YES_NO: Ways = {"yes": _ways("yes|yeah|yep|yes I did"), "no": _ways("no|nope|no thanks|no thank you")}
GIVE_UP: Ways = {
    "flip": _ways("flip|flip it|next card"),
    "don't know": _ways("I don't know|don't know|dunno|I'm not sure|tell me"),
}
HOUR_ANSWERS: Ways = {
    f"hour {hour}": _ways("|it's|it is|at|it goes to|it goes at", _PILE[hour]) for hour in HOURS
} | {"hour 13": _ways("|it's|in|it's in|to|it goes in|it goes to", _MIDDLE)}
_IT_IS = "|the|it's|it's the|it's a|it is the"
CARD_ANSWERS: Ways = {
    **{
        f"card {card.code}": _ways(_IT_IS, RANKS[card.rank], "of|", SUIT_NAMES[card.suit])
        for card in ordered_deck()
    },
    **{f"rank {rank}": _ways(_IT_IS, RANKS[rank]) for rank in PILES},
    **{f"suit {suit}": _ways("|of|it's", f"{name}|{name[:-1]}") for suit, name in SUIT_NAMES.items()},
}

_CHILD = EVERYWHERE | GAME | HISTORY | PILE_QUESTIONS | CARD_QUESTIONS
_PLAY = _CHILD | SETTINGS | WAKE
CONTEXTS: dict[str, Ways] = {
    "play": _PLAY,
    "confirm": EVERYWHERE | YES_NO,
    "offer": _PLAY | YES_NO,  # a question that may be ignored, such as "Play again?"
    "child": _CHILD,
    "child offer": _CHILD | YES_NO,
    "hour": EVERYWHERE | GIVE_UP | HOUR_ANSWERS,
    "card": EVERYWHERE | GIVE_UP | CARD_ANSWERS,
    "asleep": WAKE,
}

# Words around a command that change nothing.
BEFORE = ("please", "okay", "ok", "um", "uh", "erm")
AFTER = ("please",)

# How a recogniser or a typist may write a word, with no change in its sound.
SPELLINGS: dict[str, list[str]] = {word: [str(number)] for number, word in enumerate(NUMBERS) if number}
for _word, _others in {
    "two": "too",
    "four": "for fore",
    "eight": "ate",
    "o'clock": "00 aclock theclock",
    "at": "it that sat set",  # unstressed, and run on from "what's"
    "centre": "center",
    "pile": "pyle",
    "auto": "otto",
    "wait": "weight",
    "pause": "paws pores",
    "no": "know",
    "hearts": "harts",
}.items():
    SPELLINGS.setdefault(_word, []).extend(_others.split())

# What a word sounds like when a young child, or a poor microphone, loses one consonant of it.
NEAR_WORDS = {
    "flip": ["slip", "clip", "flick", "flit"],
    "hour 1": ["won", "run"],
    "hour 2": ["to", "do"],
    "hour 3": ["free", "tree", "see"],
    "hour 5": ["fine", "fire", "fife"],
    "hour 6": ["sick", "sex", "seeks"],
    "hour 8": ["a", "aid", "hate", "eat"],
    "hour 9": ["night", "nice", "mine", "line"],
}

# What a recogniser is shown before its second look.
_PLAY_EXAMPLES = (
    "Pile seven",
    "Quit",
    "Auto play",
    "Next",
    "Stop",
    "Help",
    "Flip",
    "Repeat",
    "Go",
    "Status",
    "Auto",
)
EXAMPLES = dict.fromkeys(("play", "child"), _PLAY_EXAMPLES) | {
    "confirm": ("Yes", "No"),
    "offer": (*_PLAY_EXAMPLES, "Yes", "No"),
    "child offer": (*_PLAY_EXAMPLES, "Yes", "No"),
    "hour": ("The middle", "3", "7", "12", "5", "9", "1", "8", "4", "11", "6", "2", "10"),
    "card": ("Queen of hearts", "Seven", "Ace of spades", "Clubs", "Jack of diamonds", "King"),
    "asleep": ("Start listening",),
}

URGENT = frozenset({"flip", "stop"})
FAVOURED = frozenset({"hour 1", "hour 2"})  # Whisper takes an unclear word for the start of counting

# What it costs to obey a command that nobody gave.
CHEAP = frozenset({"stop"})
COSTLY = frozenset(
    {
        "auto",
        "new game",
        "lucky deal",
        "short game",
        "full game",
        "teach me",
        "stop teaching",
        "stop listening",
    }
)
OPENINGS = frozenset(f"rank {rank}" for rank in PILES)  # "eight" may go on to "of diamonds"

# key: (its spoken name, its command)
KEYS = {
    " ": ("Space", "flip"),
    "a": ("A", "auto"),
    "escape": ("Escape", "stop"),
    "s": ("S", "status"),
    "r": ("R", "repeat"),
    "h": ("H", "help"),
    "?": ("Question mark", "keys"),
    "p": ("P", "all piles"),
    "k": ("K", "kings"),
    "l": ("L", "last five cards"),
    "left": ("Left arrow", "back"),
    "right": ("Right arrow", "forward"),
    "u": ("U", "louder"),
    "d": ("D", "quieter"),
    ".": ("Full stop", "faster"),
    ",": ("Comma", "slower"),
    "]": ("Right bracket", "say more"),
    "[": ("Left bracket", "say less"),
    "v": ("V", "change voice"),
    "m": ("M", "stop listening"),
    "g": ("G", "new game"),
    "y": ("Y", "yes"),
    "n": ("N", "no"),
    "q": ("Q", "quit"),
    "f1": ("F1", "help"),  # these two are the same on every keyboard
    "f4": ("F4", "quit"),
}
# Russian and Greek keys also carry a Latin letter, and do what it does.
LATIN_ON_KEY = dict(zip("йцукенгшщзхъфывапролдячсмитьбю", "qwertyuiop[]asdfghjklzxcvbnm,.", strict=True))
LATIN_ON_KEY |= zip("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm", strict=True)
PILE_KEYS = dict(zip("1234567890-=c", PILES, strict=True))

_EVERYTHING = _PLAY | YES_NO | {"don't know": GIVE_UP["don't know"]}
COMMANDS = _EVERYTHING | HOUR_ANSWERS | CARD_ANSWERS


def spellings(phrase: str) -> list[str]:
    return _ways(*("|".join([word, *SPELLINGS.get(word, [])]) for word in phrase.split()))


def as_spoken(name: str) -> str:
    return COMMANDS.get(name, [name])[0]


def key_command(key: str) -> str | None:
    key = LATIN_ON_KEY.get(key, key)
    if key in PILE_KEYS:
        return f"pile {PILE_KEYS[key]}"
    return KEYS[key][1] if key in KEYS else None


def typed_command(line: str, context: str) -> str | None:
    """The command that a typed line means. A keyboard is not misheard, so all commands can be typed."""
    words = re.sub(r"[^\w\s]", "", unicodedata.normalize("NFKC", line).casefold().replace(",", " ")).split()
    while len(words) > 1 and words[0] in BEFORE:
        del words[0]
    while len(words) > 1 and words[-1] in AFTER:
        del words[-1]
    half = len(words) // 2
    known = _typed(context if context in ("hour", "card") else "play")
    return known.get("".join(words[:half] if words[:half] == words[half:] else words))


@cache
def _typed(context: str) -> dict[str, str]:
    known = {"y": "yes", "n": "no"}
    for ways in (_EVERYTHING, CONTEXTS[context]):
        for name, phrases in ways.items():
            written = [name, *(spelling for phrase in phrases for spelling in spellings(phrase))]
            if name.startswith("card "):
                written += [name[5:], name[5:].replace("T", "10")]
            known |= {re.sub(r"\W", "", text.casefold()): name for text in written}
    return known
