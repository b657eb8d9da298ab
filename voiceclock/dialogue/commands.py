"""The table of commands: each one's public name, handler, cost, and who may say it when."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from ..game.cards import PILES, ordered_deck
from ..lessons.question import PICTURE_RANKS, Asking
from ..player.facts import ANSWERS, Topic
from . import (
    adjusting,
    answering,
    challenging,
    intents,
    learning_words,
    players,
    playing,
    teaching,
    visiting,
    welcome,
)
from .answering import about_the_table
from .dealing import Deal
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


def _deal(name: str, wish: Deal) -> Row:
    return Row(name, (Action(name),), partial(playing.new_game, wish=wish), Cost.SPOILS)


def _answers(name: str, answers: Iterable[Intent], *spoken: Context) -> Row:
    """The prompt that is open takes these. The handler is for when none does."""
    return Row(name, tuple(answers), lambda turn, _: answering.out_of_place(turn), spoken=frozenset(spoken))


def _facts(topic: Topic) -> list[Intent]:
    return [NameFact(fact) for fact in ANSWERS if fact.topic == topic]


TABLE = (
    _plain(intents.STOP, playing.stop, Cost.HARMLESS, ALWAYS, urgent=True),
    _plain("repeat", answering.repeat, Cost.ANSWER, ALWAYS, about_the_prompt=True),
    _plain(intents.HELP, answering.help_now, Cost.ANSWER, ALWAYS, about_the_prompt=True),
    Row("quit", (intents.QUIT,), visiting.quit_game, spoken=ALWAYS, never_guessed=True),
    _plain(intents.FLIP, playing.flip, spoken=ANYONE | AT_A_QUESTION | SETTING_UP, urgent=True),
    _plain(intents.AUTO, playing.auto, Cost.SPOILS),
    _deal("new game", Deal.USUAL),
    _deal("lucky deal", Deal.LUCKY),
    _deal("short game", Deal.SHORT),
    _deal("full game", Deal.FULL),
    _plain(intents.SECOND_CHANCE, playing.second_chance, Cost.SPOILS),
    Row("today's deal", (Action("today's deal"),), playing.numbered_game, Cost.SPOILS),
    Row("deal N", (), playing.numbered_game, Cost.SPOILS),
    _plain("always lucky", partial(adjusting.switch, winnable=True), Cost.SPOILS, GROWN_UP),
    _plain("always a second chance", partial(adjusting.switch, second_chance=True), Cost.SPOILS, GROWN_UP),
    _plain("ordinary games", adjusting.ordinary_games, Cost.SPOILS, GROWN_UP),
    # Players and setting up
    _plain("change player", players.WhoIsPlaying().ask),
    Row("player N", tuple(map(ChoosePlayer, range(1, 14))), players.choose, spoken=ANYONE | {Context.WHO}),
    _plain(players.NEW_PLAYER, players.new_player, spoken=GROWN_UP | {Context.WHO}),
    _plain("rename player", players.WhatName(renaming=True).ask, spoken=GROWN_UP),
    _plain(players.Remove.intent, players.Remove().ask, Cost.SPOILS, GROWN_UP),
    _plain("set up again", welcome.begin, Cost.SPOILS, GROWN_UP),
    _plain("make an icon", welcome.make_icon, Cost.SPOILS, GROWN_UP),
    _plain("show the page", adjusting.show_page, Cost.SPOILS, GROWN_UP),
    _plain("no page", partial(adjusting.switch, screen=False), Cost.SPOILS, GROWN_UP),
    _plain(learning_words.ForgetWords.intent, learning_words.ForgetWords().ask, Cost.SPOILS, GROWN_UP),
    # Asking
    _question("which deal", answering.which_deal),
    _question("what was left", answering.what_was_left),
    _question(intents.STATUS, about_the_table("status")),
    _question("all piles", about_the_table("all_piles")),
    _question("kings", about_the_table("kings")),
    _question("last five cards", about_the_table("last_cards")),
    Row("pile N", tuple(map(ReadPile, PILES)), answering.read_pile, Cost.ANSWER),
    Row("where CARD", tuple(map(Locate, ordered_deck())), answering.locate, Cost.ANSWER),
    _question("back", partial(answering.step, back=1)),
    _question("forward", partial(answering.step, back=-1)),
    _question(intents.MORE_HELP, answering.more_help),
    _question("keys", answering.keys),
    _question("rules", answering.rules),
    _question("my record", answering.record),
    _question("what have I learned", answering.learned),
    _question("are you there", answering.still_here),
    _question("version", answering.version),
    _question("settings", answering.settings),
    _question("learn the sounds", answering.tour_of_sounds),
    Row("define TERM", tuple(map(Define, Term)), answering.define, Cost.ANSWER),
    # Changing
    _plain(intents.FASTER, adjusting.RATE.up, spoken=GROWN_UP | {Context.WELCOME}),
    _plain(intents.SLOWER, adjusting.RATE.down, spoken=GROWN_UP | {Context.WELCOME}),
    _plain("louder", adjusting.VOLUME.up, spoken=GROWN_UP),
    _plain("quieter", adjusting.VOLUME.down, spoken=GROWN_UP),
    _plain("say more", adjusting.VERBOSITY.up, spoken=GROWN_UP),
    _plain("say less", adjusting.VERBOSITY.down, spoken=GROWN_UP),
    _plain("longer pause", adjusting.PAUSE.up, spoken=GROWN_UP),
    _plain("shorter pause", adjusting.PAUSE.down, spoken=GROWN_UP),
    _plain("change voice", adjusting.change_voice, spoken=GROWN_UP),
    _plain("sounds on", partial(adjusting.switch, sounds=True), spoken=GROWN_UP),
    _plain("sounds off", partial(adjusting.switch, sounds=False), spoken=GROWN_UP),
    _plain("mono", partial(adjusting.switch, mono=True), spoken=GROWN_UP),
    _plain("stereo", partial(adjusting.switch, mono=False), spoken=GROWN_UP),
    Row("speed N", (), adjusting.set_speed, spoken=GROWN_UP),
    Row("voice NAME", (), adjusting.choose_voice, spoken=GROWN_UP),
    _plain("reset settings", adjusting.reset, Cost.SPOILS, GROWN_UP),
    _plain("give me time", partial(adjusting.switch, unhurried=True)),
    _plain("answer promptly", partial(adjusting.switch, unhurried=False), spoken=GROWN_UP),
    _plain("learn my words", learning_words.begin, Cost.SPOILS, GROWN_UP),
    Row("learn word COMMAND", (), learning_words.begin_one, Cost.SPOILS, GROWN_UP),
    _plain(intents.STOP_LISTENING, adjusting.stop_listening, Cost.SPOILS, GROWN_UP),
    _plain(intents.START_LISTENING, adjusting.start_listening, spoken=GROWN_UP | {Context.ASLEEP}),
    # Learning, and answers
    _plain("teach me", teaching.begin, Cost.SPOILS),
    _plain("stop teaching", teaching.end, Cost.SPOILS, GROWN_UP),
    _plain("challenge me", challenging.begin, Cost.SPOILS, GROWN_UP),
    _plain("end the challenge", challenging.end, Cost.SPOILS, GROWN_UP),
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
