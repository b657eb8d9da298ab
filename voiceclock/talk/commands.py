"""Sends each accepted command to the code that carries it out."""

from collections.abc import Callable

from . import adjusting, asking, dealing, playing, teaching
from .english import guide, phrases
from .events import Command
from .state import State

ACTIONS: dict[str, Callable[[State], None]] = {
    "flip": playing.flip,
    "auto": playing.auto,
    "change voice": adjusting.change_voice,
    "stop listening": adjusting.stop_listening,
    "start listening": adjusting.start_listening,
    "teach me": adjusting.teach,
    "stop teaching": adjusting.stop_teaching,
}

ANSWERS = ("don't know", "hour ", "card ", "rank ", "suit ")


def obey(state: State, command: Command) -> None:
    name, by_voice = command.name, command.source == "voice"
    if by_voice and state.asleep and (state.ears_off or name not in phrases.WAKE):
        return
    if name == "flip" and state.telling_result:
        return
    if by_voice and not state.quiz and name.startswith(ANSWERS):
        return  # it came just too late, and must not cut off the answer that is being told
    doubt, state.doubt = state.doubt, None
    if doubt and name == "yes":
        name = doubt
    state.asleep = state.ears_off = state.telling_result = False
    state.prompts = state.misheard = 0
    state.last_command = name
    state.log("command", name=name, source=command.source)
    if name in playing.USES_TO_LEARN:
        state.count(f"used {name}", playing.USES_TO_LEARN[name])
    if state.quiz or name == "flip":
        state.child_took_part = True

    if doubt and name == "no":
        state.mention(guide.CARRY_ON, asking.open_question(state))
    elif name in phrases.YES_NO:
        confirm(state, name == "yes")
    elif by_voice and state.learning and name in phrases.SETTINGS:
        state.mention(guide.KEYS_ONLY)
    else:
        if name not in ("help", "repeat", state.question):
            drop_question(state)
        _carry_out(state, name, command)


def drop_question(state: State) -> None:
    """Return to whatever the table itself is asking."""
    if state.sitting.finished:
        state.question = "again"
    else:
        state.question = "second chance" if state.game.over else None


def confirm(state: State, yes: bool) -> None:
    question = state.question
    drop_question(state)
    if question == "second chance":
        playing.answer_second_chance(state, yes)
    elif question == "reader":
        adjusting.choose_speaker(state, yes)
        state.mention(asking.open_question(state) or guide.next_card(state.manner))
    elif question is None:
        state.mention(asking.open_question(state) or guide.NO_QUESTION)
    elif not yes and state.sitting.finished:
        state.question = None
        state.mention(guide.waiting(state.manner))
    elif not yes:
        state.mention(guide.CARRY_ON, asking.open_question(state))
    elif question == "quit":
        _leave(state)
    else:
        playing.start(state, "new game" if question == "again" else question)


def _carry_out(state: State, name: str, command: Command) -> None:
    word = name.partition(" ")[0]
    if name in ACTIONS:
        ACTIONS[name](state)
    elif name in adjusting.STEPS:
        adjusting.step(state, name)
    elif name in adjusting.SWITCHES:
        adjusting.switch(state, name)
    elif name in dealing.DEALS:
        playing.new_game(state, name)
    elif name == "stop":
        state.mention(guide.AUTO_PAUSED if state.auto else guide.STOPPED)
        state.auto = False
    elif name == "quit" and command.source == "voice" and state.question != "quit":
        state.auto, state.question = False, "quit"
        state.mention(guide.LEAVE, guide.yes_or_no(state.manner))
    elif name == "quit":
        _leave(state)
    elif state.quiz and name == "don't know":
        teaching.does_not_know(state, state.quiz)
    elif state.quiz and word in teaching.ANSWERS[state.quiz.context]:
        teaching.answer(state, state.quiz, name, command.clear)
    elif name.startswith(ANSWERS):
        state.mention(asking.open_question(state) or guide.NO_QUESTION)
    else:
        asking.answer(state, name)


def _leave(state: State) -> None:
    state.auto, state.leaving = False, True
    state.mention(guide.goodbye(state.saved, dealing.under_way(state)))
