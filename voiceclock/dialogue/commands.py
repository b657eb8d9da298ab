"""The table of commands: each one's public name, handler, cost, and who may say it when."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from ..game.cards import PILES, ordered_deck
from ..lessons.question import PICTURE_RANKS, Asking
from ..player.facts import ANSWERS, Topic
from ..player.settings import Choices
from . import intents
from .events import Command
from .intents import (
    Action,
    ChoosePlayer,
    ChooseVoice,
    Context,
    Cost,
    Define,
    GiveName,
    Intent,
    LearnWord,
    Locate,
    NameByHour,
    NameCard,
    NameFact,
    PlayDeal,
    ReadPile,
    SetSpeed,
    Term,
)
from .topics import (
    asking,
    challenge,
    lessons,
    own_words,
    players,
    playing,
    settings,
    visiting,
    welcome,
)
from .topics.asking import about_the_table
from .turn import Turn

Handler = Callable[[Turn, Command], None]

# Where a command can be spoken. Every command can be typed at any time.
GROWN_UP = frozenset({Context.PLAY, Context.OFFER})
ANYONE = GROWN_UP | {Context.CHILD, Context.CHILD_OFFER}
AT_A_QUESTION = frozenset(map(Context, Asking))
YES_OR_NO = frozenset({Context.CONFIRM, Context.OFFER, Context.CHILD_OFFER})
SETTING_UP = frozenset({Context.WELCOME, Context.WHO, Context.NAME})
ALWAYS = ANYONE | AT_A_QUESTION | YES_OR_NO | SETTING_UP


@dataclass(frozen=True)
class Row:
    name: str  # as the manual and a language's phrases give it
    intents: tuple[Intent, ...]
    handler: Handler
    cost: Cost = Cost.SMALL
    spoken: frozenset[Context] = ANYONE
    urgent: bool = False  # said so often that every moment of waiting is felt
    never_guessed: bool = False  # a guess at it is asked about, though a mishearing would be safe
    about_the_prompt: bool = False  # so it does not withdraw one


def _plain(
    action: Action | str,
    do: Callable[[Turn], None],
    cost: Cost = Cost.SMALL,
    spoken: frozenset[Context] = ANYONE,
    **flags: bool,
) -> Row:
    action = Action(action) if isinstance(action, str) else action
    return Row(action.name, (action,), lambda turn, _: do(turn), cost, spoken, **flags)


def _question(action: Action | str, do: Callable[[Turn], None]) -> Row:
    return _plain(action, do, Cost.ANSWER)


def _deal(name: str, wish: Choices) -> Row:
    return Row(name, (Action(name),), partial(playing.new_game, wish=wish), Cost.SPOILS)


def _answers(name: str, answers: Iterable[Intent], *spoken: Context) -> Row:
    """The prompt that is open takes these. The handler is for when none does."""
    return Row(name, tuple(answers), lambda turn, _: asking.out_of_place(turn), spoken=frozenset(spoken))


def _facts(topic: Topic) -> list[Intent]:
    return [NameFact(fact) for fact in ANSWERS if fact.topic == topic]


TABLE = (
    _plain(intents.STOP, playing.stop, Cost.HARMLESS, ALWAYS, urgent=True),
    _plain("repeat", asking.repeat, Cost.ANSWER, ALWAYS, about_the_prompt=True),
    _plain(intents.HELP, asking.help_now, Cost.ANSWER, ALWAYS, about_the_prompt=True),
    Row("quit", (intents.QUIT,), visiting.quit_game, spoken=ALWAYS, never_guessed=True),
    _plain(intents.FLIP, playing.flip, spoken=ANYONE | AT_A_QUESTION | SETTING_UP, urgent=True),
    _plain(intents.AUTO, playing.auto, Cost.SPOILS),
    _deal("new game", Choices()),
    _deal("lucky deal", Choices(lucky=True)),
    _deal("short game", Choices(short=True)),
    _deal("full game", Choices(short=False)),
    _plain(intents.SECOND_CHANCE, playing.second_chance, Cost.SPOILS),
    Row("today's deal", (Action("today's deal"),), playing.numbered_game, Cost.SPOILS),
    Row("deal N", (), playing.numbered_game, Cost.SPOILS),
    _plain("always lucky", partial(settings.switch, winnable=True), Cost.SPOILS, GROWN_UP),
    _plain("always a second chance", partial(settings.switch, second_chance=True), Cost.SPOILS, GROWN_UP),
    _plain("ordinary games", settings.ordinary_games, Cost.SPOILS, GROWN_UP),
    # Players and setting up
    _plain("change player", players.WhoIsPlaying().ask),
    Row("player N", tuple(map(ChoosePlayer, range(1, 14))), players.choose, spoken=ANYONE | {Context.WHO}),
    _plain(players.NEW_PLAYER, players.new_player, spoken=GROWN_UP | {Context.WHO}),
    _plain("rename player", players.WhatName(renaming=True).ask, spoken=GROWN_UP),
    _plain(players.Remove.intent, players.Remove().ask, Cost.SPOILS, GROWN_UP),
    _plain("set up again", welcome.begin, Cost.SPOILS, GROWN_UP),
    _plain("make an icon", welcome.make_icon, Cost.SPOILS, GROWN_UP),
    _plain("show the page", settings.show_page, Cost.SPOILS, GROWN_UP),
    _plain("no page", partial(settings.switch, screen=False), Cost.SPOILS, GROWN_UP),
    _plain(own_words.ForgetWords.intent, own_words.ForgetWords().ask, Cost.SPOILS, GROWN_UP),
    # Asking
    _question("which deal", asking.which_deal),
    _question("what was left", asking.what_was_left),
    _question(intents.STATUS, about_the_table("status")),
    _question("all piles", about_the_table("all_piles")),
    _question("kings", about_the_table("kings")),
    _question("last five cards", about_the_table("last_cards")),
    Row("pile N", tuple(map(ReadPile, PILES)), asking.read_pile, Cost.ANSWER),
    Row("where CARD", tuple(map(Locate, ordered_deck())), asking.locate, Cost.ANSWER),
    _question("back", partial(asking.step, back=1)),
    _question("forward", partial(asking.step, back=-1)),
    _question(intents.MORE_HELP, asking.more_help),
    _question("keys", asking.keys),
    _question("rules", asking.rules),
    _question("my record", asking.record),
    _question("what have I learned", asking.learned),
    _question("are you there", asking.still_here),
    _question("version", asking.version),
    _question("settings", asking.settings),
    _question("learn the sounds", asking.tour_of_sounds),
    Row("define TERM", tuple(map(Define, Term)), asking.define, Cost.ANSWER),
    # Changing
    _plain(intents.FASTER, settings.RATE.up, spoken=GROWN_UP | {Context.WELCOME}),
    _plain(intents.SLOWER, settings.RATE.down, spoken=GROWN_UP | {Context.WELCOME}),
    _plain("louder", settings.VOLUME.up, spoken=GROWN_UP),
    _plain("quieter", settings.VOLUME.down, spoken=GROWN_UP),
    _plain("say more", settings.VERBOSITY.up, spoken=GROWN_UP),
    _plain("say less", settings.VERBOSITY.down, spoken=GROWN_UP),
    _plain("longer pause", settings.PAUSE.up, spoken=GROWN_UP),
    _plain("shorter pause", settings.PAUSE.down, spoken=GROWN_UP),
    _plain("change voice", settings.change_voice, spoken=GROWN_UP),
    _plain("sounds on", partial(settings.switch, sounds=True), spoken=GROWN_UP),
    _plain("sounds off", partial(settings.switch, sounds=False), spoken=GROWN_UP),
    _plain("mono", partial(settings.switch, mono=True), spoken=GROWN_UP),
    _plain("stereo", partial(settings.switch, mono=False), spoken=GROWN_UP),
    Row("speed N", (), settings.set_speed, spoken=GROWN_UP),
    Row("voice NAME", (), settings.choose_voice, spoken=GROWN_UP),
    _plain("reset settings", settings.reset, Cost.SPOILS, GROWN_UP),
    _plain("give me time", partial(settings.switch, unhurried=True)),
    _plain("answer promptly", partial(settings.switch, unhurried=False), spoken=GROWN_UP),
    _plain("learn my words", own_words.begin, Cost.SPOILS, GROWN_UP),
    Row("learn word COMMAND", (), own_words.begin_one, Cost.SPOILS, GROWN_UP),
    _plain(intents.STOP_LISTENING, settings.stop_listening, Cost.SPOILS, GROWN_UP),
    _plain(intents.START_LISTENING, settings.start_listening, spoken=GROWN_UP | {Context.ASLEEP}),
    # Learning, and answers
    _plain("teach me", lessons.begin, Cost.SPOILS),
    _plain("stop teaching", lessons.end, Cost.SPOILS, GROWN_UP),
    _plain("challenge me", challenge.begin, Cost.SPOILS, GROWN_UP),
    _plain("end the challenge", challenge.end, Cost.SPOILS, GROWN_UP),
    _plain("tired", visiting.tired, spoken=ANYONE | AT_A_QUESTION),
    _answers("yes", [intents.YES], *YES_OR_NO, *SETTING_UP),
    _answers("no", [intents.NO], *YES_OR_NO, *SETTING_UP),
    _answers("skip", [intents.SKIP], *SETTING_UP),
    _answers("child", [intents.CHILD], Context.WELCOME),
    _answers("grown-up", [intents.GROWN_UP], Context.WELCOME),
    _answers("name", [], Context.NAME),
    _answers("don't know", [intents.DONT_KNOW], *AT_A_QUESTION),
    _answers("hour N", _facts(Topic.HOUR), Context.HOUR),
    _answers("card CARD", map(NameCard, ordered_deck()), Context.CARD),
    _answers("rank N", _facts(Topic.RANK), Context.CARD),
    _answers("suit S", _facts(Topic.SUIT), Context.CARD),
    _answers(
        "misnamed CARD",
        (NameByHour(card) for card in ordered_deck() if card.rank in PICTURE_RANKS),
        Context.CARD,
    ),
    _answers("number N", _facts(Topic.NUMBER), Context.NUMBER),
    _answers("colour C", _facts(Topic.COLOUR), Context.COLOUR),
    _answers("side S", _facts(Topic.SIDE), Context.SIDE),
    _answers("time T", _facts(Topic.TIME), Context.TIME),
)
ROWS = {intent: row for row in TABLE for intent in row.intents}
BY_NAME = {intent.name: intent for intent in ROWS}
FAMILIES = {row.name: row for row in TABLE}
TEACHABLE = (*(intent for intent in ROWS if isinstance(intent, Action)), *FAMILIES["hour N"].intents)
_OPEN_ENDED = {
    PlayDeal: FAMILIES["deal N"],
    GiveName: FAMILIES["name"],
    ChoosePlayer: FAMILIES["player N"],
    LearnWord: FAMILIES["learn word COMMAND"],
    SetSpeed: FAMILIES["speed N"],
    ChooseVoice: FAMILIES["voice NAME"],
}


def row_for(intent: Intent) -> Row:
    return ROWS.get(intent) or _OPEN_ENDED[type(intent)]


def can_be_asked_about(intent: Intent, context: Context | None) -> bool:
    """A doubtful answer gets its question again instead: "Did you say yes?" would never end."""
    return intent not in (intents.YES, intents.NO) and context not in AT_A_QUESTION | {Context.NAME}
