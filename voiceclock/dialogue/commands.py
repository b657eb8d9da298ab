"""The table of commands. Each activity brings its own rows, and the rest are here."""

from functools import partial

from .. import activities
from ..game.cards import PILES, ordered_deck
from ..player.settings import VOLUMES
from . import intents
from .edition import Can
from .intents import (
    Action,
    AskHome,
    ChooseLanguage,
    ChoosePlayer,
    ChooseVoice,
    Context,
    Cost,
    Define,
    GiveAge,
    GiveName,
    Intent,
    LearnWord,
    Locate,
    Mend,
    PlayDeal,
    ReadPile,
    SetSpeed,
    SetVolume,
    Several,
    Term,
    each_of,
)
from .rows import (
    ALWAYS,
    AT_A_QUESTION,
    IN_PLAY,
    SETTING_UP,
    YES_OR_NO,
    Row,
    answers,
    guarded,
    plain,
    question,
)
from .state import State
from .topics import asking, own_words, players, settings, stickers, visiting, welcome
from .topics.asking import about_the_table
from .topics.grown_ups import Guard

_changes_a_player = partial(plain, guard=Guard.PLAYER)
# A player may need these in order to read a question, so they leave it open.
_resizes = partial(guarded, interrupts=True, about_the_prompt=True)

TABLE = (
    plain(intents.STOP, visiting.stop, Cost.HARMLESS, ALWAYS, urgent=True),
    plain(intents.REPEAT, asking.repeat, Cost.ANSWER, ALWAYS, about_the_prompt=True),
    plain(intents.HELP, asking.help_now, Cost.ANSWER, ALWAYS, about_the_prompt=True),
    Row("quit", (intents.QUIT,), visiting.quit_game, spoken=ALWAYS, needs=Can.EXIT, never_guessed=True),
    *activities.ROWS,
    guarded("one switch", partial(settings.switch, one_switch=True), Cost.SPOILS),
    guarded("no switch", partial(settings.switch, one_switch=False), Cost.SPOILS),
    guarded("always lucky", partial(settings.switch, winnable=True), Cost.SPOILS),
    guarded("no lucky deals", settings.no_lucky_deals, Cost.SPOILS),
    guarded("always a second chance", partial(settings.switch, second_chance=True), Cost.SPOILS),
    guarded("no second chances", settings.no_second_chances, Cost.SPOILS),
    guarded("ordinary games", settings.ordinary_games, Cost.SPOILS),
    # Players and setting up
    plain("change player", players.WhoIsPlaying().ask),
    Row("player N", tuple(map(ChoosePlayer, range(1, 14))), players.choose, spoken=IN_PLAY | {Context.WHO}),
    plain(players.NEW_PLAYER, players.new_player, spoken=IN_PLAY | {Context.WHO}, guard=Guard.PLAYER),
    _changes_a_player("rename player", players.WhatName(renaming=True).ask),
    _changes_a_player(players.Remove.intent, players.Remove().ask, Cost.SPOILS),
    _changes_a_player("set up again", welcome.begin, Cost.SPOILS),
    guarded("make an icon", welcome.make_icon, Cost.SPOILS, needs=Can.MAKE_AN_ICON),
    guarded("show the page", settings.show_page, Cost.SPOILS, needs=Can.PLAY_WITHOUT_THE_PAGE),
    guarded("no page", partial(settings.switch, screen=False), Cost.SPOILS, needs=Can.PLAY_WITHOUT_THE_PAGE),
    _changes_a_player(
        own_words.ForgetWords.intent, own_words.ForgetWords().ask, Cost.SPOILS, needs=Can.LEARN_WORDS
    ),
    # Asking
    question("which deal", asking.which_deal),
    question(intents.STATUS, asking.status, interrupts=True),
    question("all piles", about_the_table("all_piles")),
    question("odds", asking.odds),
    Row("home N", tuple(map(AskHome, PILES)), asking.home, Cost.ANSWER),
    question("how to deal", asking.how_to_deal, interrupts=True),
    question("full record", asking.full_record),
    question("kings", about_the_table("kings"), interrupts=True),
    question("last card", asking.last_card, interrupts=True),
    question("last five cards", about_the_table("last_cards")),
    Row("pile N", tuple(map(ReadPile, PILES)), asking.read_pile, Cost.ANSWER),
    Row("where CARD", tuple(map(Locate, ordered_deck())), asking.locate, Cost.ANSWER),
    plain(intents.BACK, partial(asking.step, back=1), Cost.ANSWER, IN_PLAY | {Context.DEALING}),
    question("forward", partial(asking.step, back=-1)),
    question(intents.MORE_HELP, asking.more_help),
    question("keys", asking.keys),
    question("rules", asking.rules, interrupts=True),
    question("my record", asking.record),
    question("what have I learned", asking.learned),
    question("are you there", asking.still_here, interrupts=True),
    # It has no set phrase for the ear, since a recogniser writes "thank you" for a noise.
    plain(intents.HELLO, visiting.hello, Cost.ANSWER, frozenset(), about_the_prompt=True, interrupts=True),
    plain(
        intents.HINT,
        asking.hint,
        Cost.ANSWER,
        IN_PLAY | AT_A_QUESTION,
        about_the_prompt=True,
        interrupts=True,
    ),
    plain("catch me up", asking.catch_up, Cost.ANSWER, IN_PLAY | AT_A_QUESTION | {Context.ASLEEP}),
    question("version", asking.version),
    question("settings", asking.settings),
    question("learn the sounds", asking.tour_of_sounds),
    Row(
        "define TERM",
        tuple(map(Define, Term)),
        asking.define,
        Cost.ANSWER,
        about_the_prompt=True,
        interrupts=True,
    ),
    # Changing
    guarded(intents.FASTER, settings.RATE.up, Cost.SMALL, Context.WELCOME, Context.DEALING, interrupts=True),
    guarded(
        intents.SLOWER, settings.RATE.down, Cost.SMALL, Context.WELCOME, Context.DEALING, interrupts=True
    ),
    guarded("louder", settings.VOLUME.up, interrupts=True),
    guarded("quieter", settings.VOLUME.down, interrupts=True),
    _resizes(intents.BIGGER, partial(settings.resize, move=settings.SIZE.up)),
    _resizes(intents.SMALLER, partial(settings.resize, move=settings.SIZE.down)),
    guarded("say more", settings.VERBOSITY.up),
    guarded("say less", settings.VERBOSITY.down),
    guarded("longer pause", settings.PAUSE.up),
    guarded("shorter pause", settings.PAUSE.down),
    guarded("change voice", settings.change_voice),
    guarded("sounds on", partial(settings.switch, sounds=True)),
    guarded("sounds off", partial(settings.switch, sounds=False)),
    guarded("mono", partial(settings.switch, mono=True)),
    guarded("stereo", partial(settings.switch, mono=False)),
    Row("speed N", (), settings.set_speed, guard=Guard.SETTING, interrupts=True),
    Row(
        "volume N", tuple(map(SetVolume, VOLUMES)), settings.set_volume, guard=Guard.SETTING, interrupts=True
    ),
    Row("voice NAME", (), settings.choose_voice, guard=Guard.SETTING),
    # Never guarded, since the sum would be in the language that they want to leave.
    Row(
        "language CODE", (), settings.choose_language, spoken=ALWAYS | {Context.ASLEEP}, about_the_prompt=True
    ),
    guarded("reset settings", settings.reset, Cost.SPOILS),
    plain("give me time", partial(settings.switch, unhurried=True), needs=Can.WAIT_FOR_SLOW_TALK),
    guarded("answer promptly", partial(settings.switch, unhurried=False), needs=Can.WAIT_FOR_SLOW_TALK),
    guarded("learn my words", own_words.begin, Cost.SPOILS, needs=Can.LEARN_WORDS),
    Row(
        "learn word COMMAND", (), own_words.begin_one, Cost.SPOILS, guard=Guard.SETTING, needs=Can.LEARN_WORDS
    ),
    guarded(intents.STOP_LISTENING, settings.stop_listening, Cost.SPOILS),
    plain(intents.START_LISTENING, settings.start_listening, spoken=IN_PLAY | {Context.ASLEEP}),
    plain(
        players.STAY_AWAKE,
        partial(settings.switch, stay_awake=True),
        spoken=ALWAYS | {Context.ASLEEP},
        needs=Can.KEEP_AWAKE,
        about_the_prompt=True,
    ),
    guarded("let it sleep", partial(settings.switch, stay_awake=False), needs=Can.KEEP_AWAKE),
    question(intents.MY_STICKERS, stickers.read_the_book, interrupts=True),
    plain(intents.TIRED, visiting.tired, spoken=IN_PLAY | AT_A_QUESTION | {Context.DEALING}, interrupts=True),
    answers("yes", [intents.YES], *YES_OR_NO, *SETTING_UP),
    answers("no", [intents.NO], *YES_OR_NO, *SETTING_UP),
    answers("skip", [intents.SKIP], *SETTING_UP),
    answers("child", [intents.CHILD], Context.WELCOME),
    answers("grown-up", [intents.GROWN_UP], Context.WELCOME),
    Row("name", (), players.introduce, spoken=IN_PLAY | {Context.NAME, Context.WHO}),
)
ROWS = {intent: row for row in TABLE for intent in row.intents}
BY_NAME = {intent.name: intent for intent in ROWS}
FAMILIES = {row.name: row for row in TABLE}
TEACHABLE = (*(intent for intent in ROWS if isinstance(intent, Action)), *FAMILIES["hour N"].intents)
_OPEN_ENDED = {
    PlayDeal: FAMILIES["deal N"],
    Mend: FAMILIES["mend CARD CARD"],
    GiveName: FAMILIES["name"],
    ChoosePlayer: FAMILIES["player N"],
    LearnWord: FAMILIES["learn word COMMAND"],
    SetSpeed: FAMILIES["speed N"],
    SetVolume: FAMILIES["volume N"],
    GiveAge: FAMILIES["age N"],
    ChooseLanguage: FAMILIES["language CODE"],
    ChooseVoice: FAMILIES["voice NAME"],
}


def row_for(intent: Intent) -> Row:
    if isinstance(intent, Several):  # It is treated as carefully as its costliest part.
        return max(map(row_for, intent.intents), key=lambda row: (row.never_guessed, row.cost.value))
    return ROWS.get(intent) or _OPEN_ENDED[type(intent)]


def can_do(state: State, intent: Intent) -> bool:
    return all(row_for(each).needs in state.equipment.can for each in each_of(intent))


def can_be_asked_about(intent: Intent, context: Context, by_meaning: bool = False) -> bool:
    """A doubtful answer gets its question again instead: "Did you say yes?" would never end.

    At a question, a sound that is nearly a command is more likely an answer, so its words must be known.
    """
    if intent in (intents.YES, intents.NO, intents.HELLO) or isinstance(intent, GiveName):
        return False
    if context in AT_A_QUESTION:
        return by_meaning and not row_for(intent).only_answers
    return context != Context.NAME
