"""What the game says about itself: greeting, help, rules, questions, settings and records."""

from ...game.rules import Game
from ..player import Records, Settings, Tally
from .names import ORDINALS, counted, how_many, listed, number_name, sentence
from .phrases import KEYS, as_spoken
from .trouble import NOT_SAVED, SAVED

PLAY_AGAIN = "Would you like to play again?"
SECOND_CHANCE = "The last king came early. Would you like a second chance?"
GIVE_UP_GAME = "Do you want to give up this game and deal another?"
LEAVE = "Do you want to leave the game?"
WHO_SPEAKS = "A screen reader is running. Should it do the speaking instead of me?"
READER_SPEAKS = "Your screen reader will speak from now on."
GAME_SPEAKS = "I will do the speaking."
CARRY_ON = "We will carry on."
DEALT = "The cards are dealt."
LUCKY_DEAL = "This is a lucky deal that can be won."
AUTO_PAUSED = "I have paused auto-play."
STOPPED = "I have stopped."
GOODBYE = "Goodbye."
ASLEEP = "I am not listening until you say start listening or press a key."
AWAKE = "I am listening."
NO_MICROPHONE = "I cannot listen just now, so use the keys."
NO_QUESTION = "There is no question to answer just now."
NOTHING_EARLIER = "There is nothing earlier."
NOTHING_LATER = "That was the latest."
TYPE_A_LINE = "Type a command and press Enter."
UNUSED_KEY = "That key does nothing. H is for help."
UNUSED_LETTER = "That key does nothing. F1 is for help, and F4 is to leave."
KEYS_ONLY = "A grown-up can change that with the keys."
ONE_VOICE = "There is no other voice."
READER_VOICE = "Your screen reader chooses the voice."

_KEY_FOR = {command: name for name, command in reversed(KEYS.values())}


def how(manner: str, command: str) -> str:
    """How to give a command, for a player who speaks, presses keys or types."""
    if manner == "press":
        return f"press {_KEY_FOR[command]}" if command in _KEY_FOR else f"press Enter and type {command}"
    return f"{manner} {command}"


def greeting(manner: str) -> str:
    if manner == "press":
        return "Clock Patience. Press Space to flip, A for auto, or H for help."
    return f"Clock Patience. {manner.title()} flip for a card, auto to play on, or help."


def goodbye(saved: bool, under_way: bool) -> str:
    return f"{SAVED * under_way if saved else NOT_SAVED} {GOODBYE}".strip()


def unfinished_first(wish: str, manner: str) -> str:
    way = how(manner, "new game")
    return f"Your unfinished game comes first. {sentence(f'{way} to start {wish} now')}"


def next_card(manner: str) -> str:
    return sentence(f"{how(manner, 'flip')} to turn a card")


def yes_or_no(manner: str) -> str:
    return "Press Y for yes or N for no." if manner == "press" else f"{manner.title()} yes or no."


def waiting(manner: str) -> str:
    return sentence(f"{how(manner, 'new game')} when you want another")


def did_you_say(command: str) -> str:
    return f"Did you say {as_spoken(command)}?"


def not_understood(manner: str) -> str:
    return f"I did not understand that. You can {how(manner, 'flip')} or {how(manner, 'help')}."


def short_game(suits: list[str]) -> str:
    return f"This is a short game with {listed(suits)}. It ends at the second king."


def hint(manner: str, command: str) -> str:
    purpose = {"flip": "for the next card", "auto": "and I will turn them", "status": "to hear the score"}
    return sentence(f"{how(manner, command)} {purpose[command]}")


def help_pages(manner: str, game: Game) -> list[str]:
    def options(*pairs: tuple[str, str]) -> str:
        return " ".join(sentence(f"{how(manner, command)} {purpose}") for command, purpose in pairs)

    if game.over:
        first = options(("new game", "to play again"), ("my record", "for results"), ("quit", "to leave"))
    elif game.flips:
        first = options(("flip", "for a card"), ("auto", "to play on"), ("status", "for the score"))
    else:
        first = options(("flip", "for a card"), ("auto", "to play on"), ("rules", "to learn the game"))
    more = "press H again" if manner == "press" else how(manner, "more help")
    verb = "type" if manner == "press" else manner
    return [
        f"{first} {sentence(f'{more} for the rest')}",
        f"To hear the table, {verb} all piles or kings or a pile such as pile seven. "
        f"You can also {verb} repeat or last five cards, or ask where any card is. There is more.",
        f"To change my speech, {verb} faster or slower or louder or quieter. You can also use say less or "
        "say more or change voice. For auto-play there is longer pause or shorter pause. There is more.",
        f"For other games, {verb} new game or lucky deal or short game or teach me. You can also {verb} "
        "my record or sounds off or stop listening or keys or quit. That is all.",
    ]


def keys() -> str:
    uses = " ".join(f"{name} is for {command}." for name, command in KEYS.values())
    return (
        f"{uses} The number keys read the hours, with zero for ten, minus for eleven and equals for twelve. "
        "C reads the middle. Enter opens a line to type in."
    )


def rules(game: Game) -> str:
    return (
        "The cards lie face down in thirteen piles. Twelve piles make a ring, like a clock face. "
        "Think of a round plate in front of you. Twelve o'clock is the top edge, furthest from you. "
        "The hours run round to three on your right, six nearest you, and nine on your left. "
        "The last pile is in the middle. Each card has a home. An ace goes to one o'clock, "
        "number cards to their own hour, a jack to eleven, a queen to twelve, and a king to the middle. "
        "We turn a card, take it home, and turn the next card from that pile. "
        f"The {ORDINALS[game.suits]} king ends the game. You win if it is the very last card. "
        "That happens in one game in thirteen. There is nothing to get wrong."
    )


def setting(name: str, settings: Settings, at_limit: bool) -> str:
    words = {
        "rate": f"Speed {settings.rate}",
        "volume": f"Volume {settings.volume}",
        "verbosity": {"brief": "Brief", "normal": "Normal", "teaching": "Full detail"}[settings.verbosity],
        "pause": f"Gap {settings.pause:g} second{'' if settings.pause == 1 else 's'}",
        "sounds": "With effects" if settings.sounds else "Words only",
        "mono": "One channel" if settings.mono else "Two channels",
        "voice": f"This is {settings.voice}",
    }[name]
    return f"{words} is the limit." if at_limit else f"{words}."


def _tally(tally: Tally) -> str:
    return f"{counted(tally.games, 'game')} and {counted(tally.wins, 'win')}"


def record(records: Records) -> str:
    fair = records.shuffled
    parts = [f"you have {_tally(fair)}" if fair.games else "you have not finished an ordinary game yet"]
    if fair.games:
        parts.append(f"at one in thirteen, luck would give {round(fair.games / 13, 1):g}")
        if fair.closest_loss:
            parts.append(f"your closest loss left {counted(fair.closest_loss, 'card')}")
        parts.append(
            f"you have {'won' if fair.streak > 0 else 'lost'} {number_name(abs(fair.streak))} in a row"
        )
        won, lost = how_many(fair.most_wins_running), how_many(fair.most_losses_running)
        parts.append(f"your longest runs are {won} won and {lost} lost")
    for kind, tally in (("chosen", records.chosen), ("easier", records.easier)):
        if tally.games:
            parts.append(f"{kind} deals are counted apart: {_tally(tally)}")
    return " ".join(map(sentence, parts))
