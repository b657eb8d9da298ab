"""What can be done now. The page draws this, and decides nothing of it."""

import re
from typing import NamedTuple

from .commands import BY_NAME, ROWS
from .intents import (
    AUTO,
    DONT_KNOW,
    FLIP,
    HELP,
    MY_STICKERS,
    REPEAT,
    START_LISTENING,
    STATUS,
    STOP,
    STOP_LISTENING,
    UNDO,
    Action,
    Context,
    Intent,
)
from .language import Language, Manner
from .prompt import Choice
from .state import Pace, State
from .topics.settings import can_open_microphone
from .turn import Turn

NEW_GAME = BY_NAME["new game"]
MORE = ("beat the clock", "today's deal", "real cards", "all piles", "my record", "help")
BOX = Action("box")  # no command, but the place to type one


class Offer(NamedTuple):
    question: str
    answers: list[Choice]
    in_words: bool
    card: Intent | None  # what the big card does
    named: list[Intent]  # the game has just said to tap these, so they come first
    controls: list[Intent]  # as many as there is room for, and all of them under More
    more: list[Intent]


def offered(state: State, language: Language, said: str = "") -> Offer:
    turn, prompt = Turn(state, language), state.prompt
    answers = prompt.answers(turn) if prompt else []
    over = state.seated and state.game.over
    main = REPEAT if state.question else prompt.big_card if prompt else FLIP
    card = None if over else main  # one tap too many must not deal again
    pace: list[Intent] = [STOP] if state.pace == Pace.AUTO else [] if state.lesson or over else [AUTO]
    if state.real_cards or state.expecting == Context.STAKES:
        pace = [UNDO if state.real_cards else BY_NAME["odds"]]
    controls: list[Intent]
    more: list[Intent]
    if not state.seated:
        controls, more = [REPEAT], [HELP]
    elif state.lesson:
        controls, more = [*pace, *([DONT_KNOW] if state.question else [REPEAT, MY_STICKERS])], [HELP]
    else:
        controls, more = [*pace, STATUS, REPEAT], [BY_NAME[name] for name in MORE]
    if can_open_microphone(turn):
        controls.insert(1, START_LISTENING)
    elif state.equipment.asks_for_microphone and state.equipment.ear:
        more.append(STOP_LISTENING if state.attentive else START_LISTENING)
    named = [NEW_GAME] * (over and not answers) + _named_in(said, turn.language)
    named = [each for each in dict.fromkeys(named) if each not in (card, *(one.intent for one in answers))]
    controls += [NEW_GAME] * (state.seated and not state.lesson) + [BOX]
    return Offer(
        prompt.heading(turn) if prompt else "",
        answers,
        bool(prompt and prompt.in_words),
        card,
        named,
        [each for each in controls if each not in named],
        [each for each in more if each not in named],
    )


def _named_in(said: str, language: Language) -> list[Intent]:
    def way_to(name: str) -> str:
        return language.words("how", which=Manner.TAP, it=name)

    if way_to(FLIP.name).split()[0].casefold() not in said.casefold():
        return []
    plain = (BOX, *(each for each in ROWS if isinstance(each, Action)))
    return [each for each in plain if re.search(rf"{re.escape(way_to(each.name))}\b", said, re.I)]
