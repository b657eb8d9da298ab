"""The buttons for what is on offer. The page draws these, and decides nothing about them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .commands import BY_NAME, can_do
from .events import Means
from .intents import (
    AUTO,
    DONT_KNOW,
    FLIP,
    MY_STICKERS,
    NEW_GAME,
    NO,
    REPEAT,
    START_LISTENING,
    STATUS,
    STOP,
    STOP_LISTENING,
    UNDO,
    YES,
    Action,
    Context,
    Intent,
)
from .language import Language, Manner
from .prompt import Choice, Confirm
from .state import Pace, State
from .turn import Turn

BOX = Action("box")  # It is no command, but the place to type one.
TAKE_AUTOS_PLACE = (UNDO, Action("odds"))


class Buttons(NamedTuple):
    question: str
    answers: list[Choice]
    default: Intent | None  # Enter and Space give this answer.
    in_words: bool
    card: Intent | None
    named: list[Intent]  # The game has just said to tap these.
    controls: list[Intent]  # Each keeps its place. Those that there is no room for are under More.
    idle: list[Intent]  # These controls do nothing just now, and only hold their places.
    extras: list[Intent]  # They come and go, so they stand apart from the controls.
    more: list[Intent]


def buttons(state: State, language: Language, names: Sequence[str] = ()) -> Buttons:
    """`names` are the commands that the last speech named."""
    turn, prompt, offer = Turn(state, language), state.prompt, state.activity.offer
    answers = prompt.answers(turn) if prompt else []
    card = (prompt and prompt.big_card) or offer.card
    named: list[Intent] = [NEW_GAME] * (state.seated and state.game.over and not answers)
    if state.manner == Manner.TAP:
        named += [BOX if name == BOX.name else BY_NAME[name] for name in names]

    def possible(intents: Iterable[Intent], but: Sequence[Intent | None] = ()) -> list[Intent]:
        wanted = (each for each in dict.fromkeys(intents) if each not in but)
        return [each for each in wanted if each == BOX or can_do(state, each)]

    named, controls = possible(named, (card, *(each.intent for each in answers))), _controls(state)
    live = (*offer.controls, *named, STOP, REPEAT, BOX, START_LISTENING, STOP_LISTENING)
    # Letters are keys wherever the game may name them as keys.
    in_words = state.activity.for_a_child or state.expecting in (Context.NAME, Context.WHO)
    return Buttons(
        prompt.heading(turn) if prompt else "",
        answers,
        _default(state, [each.intent for each in answers]),
        bool(prompt and prompt.in_words and in_words),
        card,
        named,
        controls,
        [each for each in controls if each not in live],
        possible((*offer.controls, *named), (*controls, AUTO if STOP in controls else None)),
        possible(offer.more, controls),
    )


def _controls(state: State) -> list[Intent]:
    equipment, offered = state.equipment, state.activity.offer.controls
    hears = equipment.ear or equipment.ear_loaded is not None
    microphone = [STOP_LISTENING if hears else START_LISTENING] * equipment.asks_for_microphone
    if not state.seated:
        return [*microphone, REPEAT, BOX]
    usual = DONT_KNOW if state.activity.for_a_child else AUTO
    first = next((each for each in TAKE_AUTOS_PLACE if each in offered), usual)
    first = STOP if state.pace == Pace.AUTO and not state.question else first
    if state.activity.for_a_child:
        return [first, *microphone, REPEAT, MY_STICKERS, BOX]
    return [first, *microphone, STATUS, REPEAT, NEW_GAME, BOX]


def _default(state: State, answers: Sequence[Intent]) -> Intent | None:
    """Yes where it only goes on, and otherwise No, so that a key pressed by habit gives nothing away."""
    typing = state.equipment.on_page and state.equipment.last_used == Means.TYPED
    if typing or state.expecting == Context.STAKES:  # Whoever is typing expects Enter to open the box.
        return None
    if YES not in answers:
        return FLIP if FLIP in answers else None
    plays_on = state.seated and state.game.over and state.prompt and not state.prompt.gives_way
    safe = plays_on and not isinstance(state.prompt, Confirm)
    return YES if safe or NO not in answers else NO
