"""Answers to the player's questions. None of them changes the game."""

from collections.abc import Callable
from dataclasses import replace

from ...game.cards import MIDDLE, SUITS
from ...player.settings import SOUND_SETTINGS
from ...version import VERSION
from ..events import Command, Means
from ..intents import AskHome, Define, Locate, ReadPile, Term
from ..lines import joined
from ..prompt import Telling
from ..replies import Effect, Sound, suit_sound
from ..state import Passage
from ..turn import Turn

MORE_PAGES = 4
TOUR = {
    **{f"card_{pile}": (Sound(Effect.CARD, pile),) for pile in (12, 3, 6, 9)},
    **{f"suit_{suit}": (suit_sound(suit),) for suit in SUITS},
    "strikes": (Sound(Effect.STRIKES, 3),),
    "toll": (Sound(Effect.TOLL, 1), Sound(Effect.TOLL, 4)),
    **{
        effect.value: (Sound(effect, MIDDLE),)
        for effect in (Effect.CHIME, Effect.STEP_UP, Effect.WIN, Effect.LOSS, Effect.UNSURE)
    },
}


def _must_wait(turn: Turn) -> bool:
    """Says so, if what is asked for could give an answer away."""
    if secret := turn.activity.offer.table_is_secret:
        turn.mention(turn.words("challenge.no_peeking"), turn.open_question())
    return secret


def tell(turn: Turn, words: str) -> None:
    if not _must_wait(turn):
        turn.say(turn.pause(), words)


def about_the_table(line: str) -> Callable[[Turn], None]:
    return lambda turn: tell(turn, turn.words(line, game=turn.activity.shown))


def status(turn: Turn) -> None:
    tell(turn, turn.activity.standing(turn))


def odds(turn: Turn) -> None:
    deal = turn.activity.deal
    second_chance = deal.second_chance and not deal.finished
    tell(turn, turn.words("odds", game=turn.activity.shown, second_chance=second_chance, lucky=deal.lucky))


def last_card(turn: Turn) -> None:
    """Each time that it is asked again it goes one further back, and after the first card it starts over."""
    cards = turn.activity.shown.history
    back = turn.exchange.times % (len(cards) + 1)
    if back == len(cards):
        tell(turn, turn.words("nothing_earlier" if cards else "table.last_cards.0"))
    elif not _must_wait(turn):
        card = cards[-1 - back]
        _explain(turn, turn.words("last_card", which=back > 0, card=card), card)


def hint(turn: Turn) -> None:
    if clue := next(filter(None, (prompt.hint(turn) for prompt in reversed(turn.state.prompts))), ""):
        turn.mention(turn.pause(), clue)
    elif prompt := turn.state.prompt:
        luck = "" if prompt.asked_again else turn.words("all_luck")
        turn.mention(turn.pause(), luck, prompt.words(turn), prompt.how_to_answer(turn))
    else:
        turn.mention(turn.pause(), turn.words("all_luck"), turn.way_on())


def read_pile(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, ReadPile)
    tell(turn, turn.words("one_pile", game=turn.activity.shown, pile=command.intent.pile))


def locate(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, Locate)
    tell(turn, turn.words("where", game=turn.activity.shown, card=command.intent.card))


def keys(turn: Turn) -> None:
    tell(turn, turn.words("keys"))


def version(turn: Turn) -> None:
    tell(turn, turn.words("version", version=VERSION))


def record(turn: Turn) -> None:
    tell(turn, turn.words("headlines", records=turn.state.records, today=turn.state.equipment.today))


def full_record(turn: Turn) -> None:
    """In a lesson it is a parent who asks."""
    state = turn.state
    if state.activity.for_a_child:
        tell(turn, turn.words("spoken_report", records=state.records, name=state.household.player.name))
    else:
        tell(turn, turn.words("record", records=state.records))


def home(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, AskHome)
    rank = command.intent.rank
    _explain(turn, turn.words("real.home", which=rank, pile=rank), command.intent)


def how_to_deal(turn: Turn) -> None:
    _explain(turn, turn.words("real.dealing"), Term.OCLOCK)


def rules(turn: Turn) -> None:
    """Even a child's short rules say where the kings live."""
    _explain(turn, turn.words(turn.activity.offer.rules, game=turn.state.game), Term.KING, Term.MIDDLE)


def learned(turn: Turn) -> None:
    if turn.state.question:
        turn.mention(turn.pause(), turn.open_question())
    else:
        tell(turn, turn.words("learned", records=turn.state.records))


def _explain(turn: Turn, words: str, *telling: Telling) -> None:
    if all(prompt.allows(turn, each) for each in telling for prompt in turn.state.prompts):
        turn.say(turn.pause(), words)
    else:
        turn.mention(turn.pause(), turn.words("would_give_it_away"))


def repeat(turn: Turn) -> None:
    prompt, told = turn.state.prompt, turn.state.told
    again = prompt.words(turn) if prompt and prompt.asked_again else told.announcements[-1 - told.steps_back]
    turn.mention(turn.pause(), again)


def step(turn: Turn, back: int) -> None:
    told = turn.state.told
    if _must_wait(turn):
        return
    if 0 <= (steps := told.steps_back + back) < len(told.announcements):
        turn.told = replace(turn.told, steps_back=steps)
        turn.mention(turn.pause(), told.announcements[-1 - steps])
    else:
        turn.mention(turn.pause(), turn.words("nothing_later" if steps < 0 else "nothing_earlier"))


def help_now(turn: Turn) -> None:
    prompt = turn.state.prompt
    if prompt and prompt.asked_again:
        parts = prompt.words(turn), prompt.how_to_answer(turn)
        turn.say(turn.pause(), *(reversed(parts) if prompt.question else parts))
    else:
        turn.told = replace(turn.told, help_page=0)
        turn.say(turn.pause(), first_help(turn))


def first_help(turn: Turn) -> str:
    return joined(*map(turn.words, turn.activity.offer.help))


def what_works(turn: Turn, fuller: bool = False) -> str:
    """For a player whom the game has not understood."""
    state = turn.state
    if state.prompt:
        return joined(state.prompt.words(turn), state.prompt.how_to_answer(turn))
    if state.playing_on:
        return turn.words("to_pause")
    if fuller:
        return joined(*map(turn.words, state.activity.offer.help[:1]))
    return joined(turn.way_on(), turn.words("to_get_help"))


def more_help(turn: Turn) -> None:
    if turn.state.question:
        help_now(turn)
        return
    page = turn.state.told.help_page % MORE_PAGES
    turn.told = replace(turn.told, help_page=page + 1)
    turn.say(turn.pause(), turn.words("more_help", which=page))


def still_here(turn: Turn) -> None:
    by_voice = turn.state.equipment.last_used == Means.VOICE
    presence = "hears" if by_voice else "listening" if turn.state.listening else "deaf"
    words = turn.words("asleep") if turn.state.muted else turn.words("still_here", which=presence)
    turn.mention(words, turn.pause(), turn.way_on())


def catch_up(turn: Turn) -> None:
    if turn.equipment.last_used == Means.VOICE:  # Saying "I'm back" is asking to be heard.
        turn.muted = False
    state = turn.state
    if state.activity.offer.table_is_secret:
        turn.mention(turn.words("table.welcome_back"), turn.open_question())
        return
    result = (
        turn.words("result", game=state.game)
        if state.activity.deal.finished and not state.game.stopped
        else ""
    )
    turn.say(turn.pause(), state.activity.recap(turn), result, turn.way_on())


def settings(turn: Turn) -> None:
    now = turn.state.settings
    names = [name for name in SOUND_SETTINGS if getattr(now, name) != ""]
    tell(turn, " ".join(turn.words("setting", which=name, value=getattr(now, name)) for name in names))


def define(turn: Turn, command: Command) -> None:
    assert isinstance(command.intent, Define)
    _explain(turn, turn.words("meaning_of", which=command.intent.term), command.intent.term)


def tour_of_sounds(turn: Turn) -> None:
    if turn.state.question:
        turn.mention(turn.open_question())
        return
    if not turn.state.settings.sounds:
        tell(turn, turn.words("no_sounds_to_learn"))
        return
    turn.mention(turn.pause(), turn.words("tour.begin"))
    passages = [Passage(turn.words("tour", which=name), sounds) for name, sounds in TOUR.items()]
    ending = Passage(joined(turn.words("tour.end"), turn.open_question()))
    turn.told = replace(turn.told, passages=(*passages, ending))


def which_deal(turn: Turn) -> None:
    deal = turn.activity.deal
    kind = "none" if deal.number is None else "short" if deal.game.is_short else "full"
    tell(turn, turn.words("which_deal", which=kind, number=deal.number))
