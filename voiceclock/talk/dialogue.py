"""The dialogue: from the state and one event to the replies."""

import copy

from . import commands, dealing, playing, teaching, waiting
from .english import guide, lesson, phrases, table, trouble
from .events import (
    Changed,
    Chose,
    Command,
    Event,
    Finished,
    Hearing,
    Key,
    Notice,
    Quit,
    Reply,
    Say,
    SoundBack,
    Started,
    Tapped,
    Typed,
    Unsure,
    Voices,
    Waited,
)
from .state import State

LONGEST_LINE = 200


def respond(state: State, event: Event) -> list[Reply]:
    was_listening = state.listening
    if not state.leaving or isinstance(event, Finished):
        _handle(state, event)
    if isinstance(event, Started) or state.listening != was_listening:
        state.log("ready", listening=state.listening)
    if state.notices and (state.leaving or not (state.speaking or state.lines)):
        state.lines[:0], state.notices = state.notices, []
    if state.lines:
        state.number += 1
        state.speaking = True
        sounds = tuple(state.sounds) if state.settings.sounds else ()
        state.replies.append(Say(state.number, tuple(state.lines), sounds))
    elif isinstance(event, Finished) and event.number == state.number:
        if state.leaving:
            state.replies.append(Quit())
        else:
            waiting.begin(state)
    replies, state.replies, state.lines, state.sounds = state.replies, [], [], []
    return replies


def next_announcement(state: State) -> tuple[str, ...]:
    """What a flip would be answered with, so that a slow voice can have it ready."""
    trial = copy.copy(state)
    trial.options, trial.records, trial.quiz = copy.deepcopy((state.options, state.records, state.quiz))
    trial.said, trial.lines, trial.sounds, trial.replies = state.said.copy(), [], [], []
    playing.flip(trial)
    return tuple(trial.lines)


def _handle(state: State, event: Event) -> None:
    match event:
        case Started(screen_reader_found):
            _open(state, screen_reader_found)
        case Command():
            commands.obey(state, event)
        case Key(key, source):
            _key(state, key, source)
        case Typed(line, source):
            _typed(state, line, source)
        case Tapped(pile):
            commands.obey(state, Command(_tapped(state, pile), "screen"))
        case Chose(theme, four_colours):
            state.settings.theme, state.settings.four_colours = theme, four_colours
            state.replies += [Changed("theme", theme), Changed("four_colours", four_colours)]
        case Unsure(name):
            waiting.unsure(state, name)
        case Finished(number) if number == state.number:
            state.speaking = state.telling_result = False
        case Waited() if not state.speaking:
            waiting.waited(state)
        case Notice(text, halts) if text not in state.notices:
            state.notices.append(f"{text} {guide.AUTO_PAUSED}" if halts and state.auto else text)
            state.auto = state.auto and not halts
        case SoundBack():
            state.notices.append(" ".join([trouble.LOUDSPEAKER_BACK, *list(state.said)[-1:]]))
        case Hearing(recogniser):
            state.recogniser = recogniser
            state.options.microphone = recogniser is not None
        case Voices(names):
            state.voices = names


def _open(state: State, screen_reader_found: bool) -> None:
    last = state.sitting
    if last.finished and last.id and last.id not in state.records.latest_games:
        state.remember(lambda records: records.add_game(last))  # killed between saving and recording
    state.auto = state.options.auto
    state.say(guide.greeting(state.manner))
    if state.learning:
        state.mention(lesson.BEGIN)
    if dealing.can_resume(state):
        dealing.resume(state)
        state.say(table.resumed(state.game))
        if wish := dealing.unmet_wish(state):
            state.mention(guide.unfinished_first(wish, state.manner))
        if state.game.over:
            playing.end_or_offer(state)
    elif news := dealing.deal_game(state):
        state.say(*news)
    if screen_reader_found and not state.question:
        state.question = "reader"
        state.mention(guide.WHO_SPEAKS, guide.yes_or_no(state.manner))


def _key(state: State, key: str, source: str) -> None:
    name = phrases.key_command(key)
    if state.asleep and name in (None, "stop listening"):
        name = "start listening"
    elif name == "help" and state.last_command in ("help", "more help"):
        name = "more help"
    elif name and name.startswith("pile ") and state.context == "hour":
        name = name.replace("pile", "hour")
    if name:
        commands.obey(state, Command(name, source))
    elif not state.telling_result:
        unused = guide.UNUSED_KEY if key.isascii() else guide.UNUSED_LETTER
        state.mention(guide.TYPE_A_LINE if key == "enter" else unused)


def _tapped(state: State, pile: int) -> str:
    if state.quiz:
        return f"{'hour' if state.quiz.context == 'hour' else 'pile'} {pile}"
    return "flip" if pile == state.game.next_pile and not state.game.over else f"pile {pile}"


def _typed(state: State, line: str, source: str) -> None:
    if not line.strip():
        if state.learning and not state.speaking:
            waiting.waited(state)
        return
    context = state.quiz.context if state.quiz else "play"
    if name := len(line) <= LONGEST_LINE and phrases.typed_command(line, context):
        commands.obey(state, Command(name, source))
    elif state.quiz:
        teaching.unclear(state, state.quiz)
    else:
        state.telling_result = False
        state.mention(guide.not_understood("type"))
