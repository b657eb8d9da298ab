"""The buttons for what is on offer. The page draws these, and decides nothing about them."""

from collections.abc import Sequence
from typing import NamedTuple

from .commands import BY_NAME, can_do
from .intents import AUTO, NEW_GAME, START_LISTENING, STOP, STOP_LISTENING, Action, Intent
from .language import Language, Manner
from .prompt import Choice
from .state import Pace, State
from .turn import Turn

BOX = Action("box")  # It is no command, but the place to type one.


class Buttons(NamedTuple):
    question: str
    answers: list[Choice]
    in_words: bool
    card: Intent | None
    named: list[Intent]  # The game has just said to tap these, so they come first.
    controls: list[Intent]  # Those that there is no room for are still under More.
    more: list[Intent]


def buttons(state: State, language: Language, names: Sequence[str] = ()) -> Buttons:
    """`names` are the commands that the last speech named."""
    turn, prompt, offer = Turn(state, language), state.prompt, state.activity.offer
    answers = prompt.answers(turn) if prompt else []
    card = (prompt and prompt.big_card) or offer.card
    controls, more = [*offer.controls, BOX], list(offer.more)
    if state.pace == Pace.AUTO:
        controls = [STOP, *(each for each in controls if each != AUTO)]
    if state.equipment.asks_for_microphone:
        if state.equipment.ear or state.equipment.ear_loaded is not None:
            more.append(STOP_LISTENING)
        else:
            controls.insert(1, START_LISTENING)
    named: list[Intent] = [NEW_GAME] * (state.seated and state.game.over and not answers)
    if state.manner == Manner.TAP:
        named += [BOX if name == BOX.name else BY_NAME[name] for name in names]
    elsewhere = (card, *(each.intent for each in answers))

    def possible(intents: Sequence[Intent], but: Sequence[Intent | None]) -> list[Intent]:
        wanted = (each for each in dict.fromkeys(intents) if each not in but)
        return [each for each in wanted if each == BOX or can_do(state, each)]

    return Buttons(
        prompt.heading(turn) if prompt else "",
        answers,
        bool(prompt and prompt.in_words),
        card,
        named := possible(named, elsewhere),
        possible(controls, named),
        possible(more, named),
    )
