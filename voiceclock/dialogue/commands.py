"""The table of commands: each one's public name, handler, cost, and who may say it when."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from ..game.cards import PILES, ordered_deck
from ..lessons.question import PICTURE_RANKS, Asking
from ..player.facts import ANSWERS, Topic
from ..player.settings import Choices
from ..player.sitting import Mode
from . import intents
from .events import Command
from .intents import (
    Action,
    AskHome,
    ChooseLanguage,
    ChoosePlayer,
    ChooseVoice,
    Context,
    Correction,
    Cost,
    Define,
    GiveAge,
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
    Several,
    Term,
)
from .topics import (
    asking,
    challenge,
    lessons,
    level,
    own_words,
    players,
    playing,
    real_cards,
    settings,
    stickers,
    visiting,
    welcome,
)
from .topics.asking import about_the_table
from .topics.grown_ups import Guard
from .turn import Turn

Handler = Callable[[Turn, Command], None]

# Where a command can be spoken. Every command can be typed at any time.
IN_PLAY = frozenset({Context.PLAY, Context.OFFER, Context.REAL_CARDS, Context.STAKES})
AT_A_QUESTION = frozenset(map(Context, Asking))
ANSWERING = AT_A_QUESTION | {Context.REAL_CARDS}
YES_OR_NO = IN_PLAY - {Context.PLAY} | {Context.CONFIRM}
SETTING_UP = frozenset({Context.WELCOME, Context.WHO, Context.NAME})
ALWAYS = IN_PLAY | AT_A_QUESTION | YES_OR_NO | SETTING_UP


@dataclass(frozen=True)
class Row:
    name: str  # as the manual and a language's phrases give it
    intents: tuple[Intent, ...]
    handler: Handler
    cost: Cost = Cost.SMALL
    spoken: frozenset[Context] = IN_PLAY
    guard: Guard = Guard.NONE
    urgent: bool = False  # said so often that every moment of waiting is felt
    never_guessed: bool = False  # a guess at it is asked about, though a mishearing would be safe
    about_the_prompt: bool = False  # so it does not withdraw one

    @property
    def only_answers(self) -> bool:
        return self.spoken <= ANSWERING and self.about_the_prompt


def _plain(
    action: Action | str,
    do: Callable[[Turn], None],
    cost: Cost = Cost.SMALL,
    spoken: frozenset[Context] = IN_PLAY,
    guard: Guard = Guard.NONE,
    **flags: bool,
) -> Row:
    action = Action(action) if isinstance(action, str) else action
    return Row(action.name, (action,), lambda turn, _: do(turn), cost, spoken, guard, **flags)


def _guarded(
    action: Action | str, do: Callable[[Turn], None], cost: Cost = Cost.SMALL, *also: Context
) -> Row:
    return _plain(action, do, cost, IN_PLAY | set(also), Guard.SETTING)


def _changes_a_player(action: Action | str, do: Callable[[Turn], None], cost: Cost = Cost.SMALL) -> Row:
    return _plain(action, do, cost, guard=Guard.PLAYER)


def _question(action: Action | str, do: Callable[[Turn], None]) -> Row:
    return _plain(action, do, Cost.ANSWER)


def _deal(name: str, wish: Choices) -> Row:
    return Row(name, (Action(name),), partial(playing.new_game, wish=wish), Cost.SPOILS)


def _answers(name: str, answers: Iterable[Intent], *spoken: Context) -> Row:
    """The prompt that is open takes these. The handler is for when none does."""
    return Row(
        name,
        tuple(answers),
        lambda turn, _: asking.out_of_place(turn),
        spoken=frozenset(spoken),
        about_the_prompt=True,
    )


def _facts(topic: Topic) -> list[Intent]:
    return [NameFact(fact) for fact in ANSWERS if fact.topic == topic]


TABLE = (
    _plain(intents.STOP, playing.stop, Cost.HARMLESS, ALWAYS, urgent=True),
    _plain(intents.REPEAT, asking.repeat, Cost.ANSWER, ALWAYS, about_the_prompt=True),
    _plain(intents.HELP, asking.help_now, Cost.ANSWER, ALWAYS, about_the_prompt=True),
    Row("quit", (intents.QUIT,), visiting.quit_game, spoken=ALWAYS, never_guessed=True),
    _plain(intents.FLIP, playing.flip, spoken=IN_PLAY | AT_A_QUESTION | SETTING_UP, urgent=True),
    _plain(intents.AUTO, playing.auto, Cost.SPOILS),
    _deal("new game", Choices()),
    _deal("lucky deal", Choices(lucky=True)),
    _deal("short game", Choices(short=True)),
    _deal("full game", Choices(short=False)),
    _plain(intents.SECOND_CHANCE, playing.second_chance, Cost.SPOILS),
    Row("real cards", (Action("real cards"),), partial(playing.new_game, mode=Mode.REAL_CARDS), Cost.SPOILS),
    _plain(intents.UNDO, real_cards.undo, spoken=frozenset({Context.REAL_CARDS, Context.HOUR})),
    Row("beat the clock", (Action("beat the clock"),), playing.beat_the_clock, Cost.SPOILS),
    _plain(intents.BANK, playing.bank, Cost.SPOILS),
    _guarded("one switch", partial(settings.switch, one_switch=True), Cost.SPOILS),
    _guarded("no switch", partial(settings.switch, one_switch=False), Cost.SPOILS),
    Row("today's deal", (Action("today's deal"),), playing.numbered_game, Cost.SPOILS),
    Row("deal N", (), playing.numbered_game, Cost.SPOILS),
    _guarded("always lucky", partial(settings.switch, winnable=True), Cost.SPOILS),
    _guarded("no lucky deals", settings.no_lucky_deals, Cost.SPOILS),
    _guarded("always a second chance", partial(settings.switch, second_chance=True), Cost.SPOILS),
    _guarded("no second chances", settings.no_second_chances, Cost.SPOILS),
    _guarded("ordinary games", settings.ordinary_games, Cost.SPOILS),
    # Players and setting up
    _plain("change player", players.WhoIsPlaying().ask),
    Row("player N", tuple(map(ChoosePlayer, range(1, 14))), players.choose, spoken=IN_PLAY | {Context.WHO}),
    _plain(players.NEW_PLAYER, players.new_player, spoken=IN_PLAY | {Context.WHO}, guard=Guard.PLAYER),
    _changes_a_player("rename player", players.WhatName(renaming=True).ask),
    _changes_a_player(players.Remove.intent, players.Remove().ask, Cost.SPOILS),
    _changes_a_player("set up again", welcome.begin, Cost.SPOILS),
    _guarded("make an icon", welcome.make_icon, Cost.SPOILS),
    _guarded("show the page", settings.show_page, Cost.SPOILS),
    _guarded("no page", partial(settings.switch, screen=False), Cost.SPOILS),
    _changes_a_player(own_words.ForgetWords.intent, own_words.ForgetWords().ask, Cost.SPOILS),
    # Asking
    _question("which deal", asking.which_deal),
    _question("what was left", asking.what_was_left),
    _question(intents.STATUS, about_the_table("status")),
    _question("all piles", about_the_table("all_piles")),
    _question("odds", about_the_table("odds")),
    Row("home N", tuple(map(AskHome, PILES)), asking.home, Cost.ANSWER),
    _question("how to deal", asking.how_to_deal),
    _question("full record", asking.full_record),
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
    _plain("catch me up", asking.catch_up, Cost.ANSWER, IN_PLAY | AT_A_QUESTION | {Context.ASLEEP}),
    _question("version", asking.version),
    _question("settings", asking.settings),
    _question("learn the sounds", asking.tour_of_sounds),
    Row("define TERM", tuple(map(Define, Term)), asking.define, Cost.ANSWER),
    # Changing
    _guarded(intents.FASTER, settings.RATE.up, Cost.SMALL, Context.WELCOME),
    _guarded(intents.SLOWER, settings.RATE.down, Cost.SMALL, Context.WELCOME),
    _guarded("louder", settings.VOLUME.up),
    _guarded("quieter", settings.VOLUME.down),
    _guarded("say more", settings.VERBOSITY.up),
    _guarded("say less", settings.VERBOSITY.down),
    _guarded("longer pause", settings.PAUSE.up),
    _guarded("shorter pause", settings.PAUSE.down),
    _guarded("change voice", settings.change_voice),
    _guarded("sounds on", partial(settings.switch, sounds=True)),
    _guarded("sounds off", partial(settings.switch, sounds=False)),
    _guarded("mono", partial(settings.switch, mono=True)),
    _guarded("stereo", partial(settings.switch, mono=False)),
    Row("speed N", (), settings.set_speed, guard=Guard.SETTING),
    Row("voice NAME", (), settings.choose_voice, guard=Guard.SETTING),
    # Never guarded, since the sum would be in the language that they want to leave.
    Row(
        "language CODE", (), settings.choose_language, spoken=ALWAYS | {Context.ASLEEP}, about_the_prompt=True
    ),
    _guarded("reset settings", settings.reset, Cost.SPOILS),
    _plain("give me time", partial(settings.switch, unhurried=True)),
    _guarded("answer promptly", partial(settings.switch, unhurried=False)),
    _guarded("learn my words", own_words.begin, Cost.SPOILS),
    Row("learn word COMMAND", (), own_words.begin_one, Cost.SPOILS, guard=Guard.SETTING),
    _guarded(intents.STOP_LISTENING, settings.stop_listening, Cost.SPOILS),
    _plain(intents.START_LISTENING, settings.start_listening, spoken=IN_PLAY | {Context.ASLEEP}),
    _plain(
        players.STAY_AWAKE,
        partial(settings.switch, stay_awake=True),
        spoken=ALWAYS | {Context.ASLEEP},
        about_the_prompt=True,
    ),
    _guarded("let it sleep", partial(settings.switch, stay_awake=False)),
    # Learning, and answers
    _plain("teach me", lessons.begin, Cost.SPOILS),
    _guarded("stop teaching", lessons.end, Cost.SPOILS, *AT_A_QUESTION),
    _guarded("challenge me", challenge.begin, Cost.SPOILS),
    _guarded("end the challenge", challenge.end, Cost.SPOILS),
    _plain("easier", partial(level.move, by=-1), spoken=IN_PLAY | AT_A_QUESTION),
    _plain("harder", partial(level.move, by=1)),
    _plain(intents.TOO_HARD, level.too_hard, Cost.ANSWER, IN_PLAY | AT_A_QUESTION),
    Row("age N", tuple(map(GiveAge, range(2, 13))), level.give_age, spoken=IN_PLAY | {Context.NUMBER}),
    _question(intents.MY_STICKERS, stickers.read_the_book),
    _plain("tired", visiting.tired, spoken=IN_PLAY | AT_A_QUESTION),
    _answers("yes", [intents.YES], *YES_OR_NO, *SETTING_UP),
    _answers("no", [intents.NO], *YES_OR_NO, *SETTING_UP),
    _answers("skip", [intents.SKIP], *SETTING_UP),
    _answers("child", [intents.CHILD], Context.WELCOME),
    _answers("grown-up", [intents.GROWN_UP], Context.WELCOME),
    Row("name", (), players.introduce, spoken=IN_PLAY | {Context.NAME, Context.WHO}),
    _answers("don't know", [intents.DONT_KNOW], *AT_A_QUESTION),
    _answers("hour N", _facts(Topic.HOUR), Context.HOUR),
    _answers("card CARD", map(NameCard, ordered_deck()), Context.CARD, Context.REAL_CARDS),
    _answers("correction CARD", map(Correction, ordered_deck()), Context.REAL_CARDS),
    _answers("rank N", _facts(Topic.RANK), Context.CARD, Context.REAL_CARDS),
    _answers("suit S", _facts(Topic.SUIT), Context.CARD, Context.REAL_CARDS),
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
    ChooseLanguage: FAMILIES["language CODE"],
    ChooseVoice: FAMILIES["voice NAME"],
}


def row_for(intent: Intent) -> Row:
    if isinstance(intent, Several):  # as carefully as its costliest part
        return max(map(row_for, intent.intents), key=lambda row: (row.never_guessed, row.cost.value))
    return ROWS.get(intent) or _OPEN_ENDED[type(intent)]


def can_be_asked_about(intent: Intent, context: Context) -> bool:
    """A doubtful answer gets its question again instead: "Did you say yes?" would never end."""
    return (
        intent not in (intents.YES, intents.NO)
        and not isinstance(intent, GiveName)
        and context not in AT_A_QUESTION | {Context.NAME}
    )
