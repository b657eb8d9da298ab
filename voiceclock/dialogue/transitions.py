"""Every way in which the conversation moves on."""

from dataclasses import replace

from ..notices import Notice
from . import events
from .commands import ANSWERING, can_be_asked_about, row_for
from .events import Command, Event, Means
from .intents import (
    FLIP,
    HELP,
    MORE_HELP,
    REPEAT,
    START_LISTENING,
    STOP,
    STOP_LISTENING,
    ChoosePlayer,
    Context,
    Intent,
    NoCommand,
    ReadPile,
    Several,
)
from .language import Language
from .replies import Errand, Happening, Interpret, Quit, Reply, SaveGame, Say, TurnTo
from .state import Exchange, Speech, State
from .topics import copies, grown_ups, own_words, real_cards, settings, visiting, waiting
from .topics.doubt import DidYouSay
from .topics.playing import note_use
from .topics.questions import Posed
from .turn import Turn

LONGEST_LINE = 200


def respond(state: State, event: Event, language: Language) -> tuple[State, list[Reply]]:
    if state.speech == Speech.GOODBYE:
        return state, [Quit()] if event == events.Finished(state.told.number) else []
    turn = Turn(state, language)
    _react(turn, event)
    if isinstance(event, events.Started) or turn.state.listening != state.listening:
        turn.log(Happening.READY, listening=turn.state.listening)
    if turn.state.seated:
        turn.sitting = replace(turn.sitting, bookmark=turn.state.bookmark)
    if turn.state.sitting != (event if isinstance(event, events.Arrived) else state).sitting:
        turn.replies.append(SaveGame(turn.state.sitting))
    grown_ups.watch(turn)
    _speak(turn)
    if event in (events.Finished(turn.state.told.number), events.Panel(False)) and not turn.state.speaking:
        waiting.begin(turn)
    return turn.state, turn.replies


def next_announcement(state: State, language: Language) -> tuple[str, ...]:
    """What a flip would be answered with, so that a slow voice can have it ready."""
    _, replies = respond(state, Command(FLIP, Means.KEY), language)
    return next((reply.lines for reply in replies if isinstance(reply, Say)), ())


def _react(turn: Turn, event: Event) -> None:
    state = turn.state
    match event:
        case events.Started():
            visiting.greet(turn, event)
        case events.Arrived():
            visiting.arrive(turn, event)
        case Command():
            _obey(turn, event)
        case events.Key():
            _key(turn, event)
        case events.Typed():
            _line(turn, event)
        case events.Interpreted(typed, intent, sure=True) if intent:
            _obey(turn, Command(intent, Means.TYPED, typed.on_page))
        case events.Interpreted():
            _unclear_line(turn, event)
        case events.Tapped(pile):
            _tap(turn, pile)
        case events.Chose(changes):
            settings.choose(turn, changes)
        case events.Panel(is_open):
            turn.equipment = replace(turn.equipment, panel_open=is_open)
            turn.replies += [Errand.READ_RECORDS] * is_open
        case events.Reports(records):
            turn.reports = records
        case events.Unsure() if state.speaking or not state.attentive:
            pass
        case events.Unsure(nearly) if nearly and state.prompt == DidYouSay(nearly):
            _obey(turn, Command(nearly, Means.VOICE))  # whoever was hard to hear is no easier the second time
        case events.Unsure():
            waiting.mishearing(turn, event)
        case events.Took():
            own_words.took(turn, event)
        case events.Finished(number) if number == state.told.number:
            turn.speech = Speech.SILENT
            turn.go_on()
        case events.Waited() if isinstance(state.prompt, Posed) and state.prompt.one_pressed:
            _obey(turn, Command(state.prompt.numbered(1), Means.KEY, state.equipment.on_page))
        case events.Waited() if not state.speaking:
            waiting.silence(turn)
        case Notice():
            _queue_news(turn, turn.words("notice", notice=event))
        case events.SoundLost(notice):
            _queue_news(turn, turn.words("notice", notice=notice), turn.pause())
        case events.SoundBack():
            _queue_news(turn, turn.words("sound_back"), *state.told.announcements[-1:])
        case events.Drowsy():
            _queue_news(turn, turn.words("drowsy", which=state.equipment.ear is not None))
        case events.Hearing(ear):
            turn.equipment = replace(turn.equipment, ear=ear, microphone=ear is not None)
            if ear == events.Ear.SPOTTER:
                _queue_news(turn, turn.words("site.listening"))
        case events.Voices(names):
            turn.equipment = replace(turn.equipment, voices=names)
        case events.Stored(household, records):
            turn.state = replace(state, household=household, records=records.in_language(state.language))
        case events.Outcome(notices):
            turn.say(*(turn.words("notice", notice=each) for each in notices), turn.open_question())
        case events.CopyOpened(matches):
            copies.ask_who_is_who(turn, matches)
        case events.Moment(saved, today):
            turn.equipment = replace(turn.equipment, saved=saved, today=today)


def _obey(turn: Turn, command: Command) -> None:
    state = turn.state
    if _let_pass(state, command):
        return
    intent = state.prompt.meaning(turn, command) if state.prompt else command.intent
    if isinstance(state.prompt, DidYouSay) and intent == state.prompt.intent:
        turn.withdraw(state.prompt)
    command, row = replace(command, intent=intent), row_for(intent)
    if isinstance(intent, Several):
        _obey_each(turn, command, intent)
        return
    turn.awake = True
    turn.speech = Speech.SPEAKING
    turn.exchange = Exchange(intent)
    turn.told = replace(turn.told, rest=())
    turn.equipment = replace(turn.equipment, last_used=command.means, on_page=command.on_page)
    turn.log(Happening.COMMAND, name=intent.name, source=command.source)
    if state.question or intent == FLIP:
        turn.effort = replace(turn.effort, took_part=True)
    for prompt in reversed(turn.state.prompts):
        if prompt.takes(command):
            prompt.on_answer(turn, command)
            return
        if prompt.passing and not row.about_the_prompt:
            turn.withdraw(prompt)
    note_use(turn, intent)
    grown_ups.guard(turn, row.guard, lambda later: _carry_out(later, command))


def _carry_out(turn: Turn, command: Command) -> None:
    """A question that the reply has covered is put again."""
    asked = turn.state.prompt
    if (row := row_for(command.intent)).name in turn.equipment.lacks:
        turn.mention(turn.words("not_obeyed.wish"))
    else:
        row.handler(turn, command)
    still_open = asked is not None and asked is turn.state.prompt and asked.insistent
    talking_on = turn.lines and not turn.state.told.rest and turn.state.speech == Speech.SPEAKING
    if still_open and talking_on and turn.state.awake and command.intent != STOP:
        question = turn.open_question()
        turn.mention(question if question not in " ".join(turn.lines) else "")


def _obey_each(turn: Turn, command: Command, several: Several) -> None:
    asked = turn.state.prompt
    for intent in several.intents:
        prompt = turn.state.prompt
        leaving = turn.state.speech == Speech.GOODBYE or any(
            isinstance(each, TurnTo) for each in turn.replies
        )
        if leaving or (prompt and prompt is not asked and prompt.insistent):
            _queue_news(turn, turn.words("left_out", intent=intent))
        else:
            _obey(turn, replace(command, intent=intent))


def _let_pass(state: State, command: Command) -> bool:
    if command.intent == FLIP and state.speech == Speech.RESULT:
        return True
    if command.means != Means.VOICE:
        return False
    if not state.attentive:
        return state.context not in row_for(command.intent).spoken
    # An answer that came just too late must not cut off the one being told.
    too_late = not state.question and state.context not in ANSWERING
    return too_late and row_for(command.intent).only_answers


def _key(turn: Turn, press: events.Key) -> None:
    state, intent = turn.state, turn.language.key(press.key)
    any_key_wakes = not (state.awake or state.muted or state.equipment.asks_for_microphone)
    if (intent == STOP_LISTENING and not state.attentive) or (any_key_wakes and not intent):
        intent = START_LISTENING
    elif intent == HELP and state.exchange.intent in (HELP, MORE_HELP):
        intent = MORE_HELP
    elif isinstance(intent, ReadPile) and isinstance(state.prompt, Posed):
        if not (intent := state.prompt.on_key(turn, intent.pile)):
            return
    elif isinstance(intent, ReadPile) and state.expecting == Context.REAL_CARDS and not state.game.over:
        intent = real_cards.key_for(turn, intent.pile)
    elif isinstance(intent, ReadPile) and state.expecting == Context.WHO:
        intent = ChoosePlayer(intent.pile)
    if intent:
        _obey(turn, Command(intent, Means.KEY, press.on_page))
    elif state.speech != Speech.RESULT:
        unused = "unused_key" if press.key.isascii() else "unused_letter"
        turn.mention(turn.words("type_a_line" if press.key == "enter" else unused), turn.open_question())


def _line(turn: Turn, typed: events.Typed) -> None:
    state = turn.state
    if not typed.line.strip():
        if state.lesson and not state.speaking:
            waiting.silence(turn)
    elif len(typed.line) > LONGEST_LINE:
        _unclear_line(turn, events.Interpreted(typed))
    elif intent := turn.language.typed(typed.line, _typing_context(state), state.household.everyone):
        _obey(turn, Command(intent, Means.TYPED, typed.on_page))
    else:
        asked = state.prompt and (state.prompt.expects or Context.OFFER)
        turn.replies.append(Interpret(typed, asked or Context.PLAY))


def _typing_context(state: State) -> Context:
    """A keyboard works while the microphone sleeps, and a lesson's answer counts under another question."""
    narrow = [prompt.expects for prompt in state.prompts if prompt.expects not in (None, Context.CONFIRM)]
    return (narrow and narrow[-1]) or Context.PLAY


def _unclear_line(turn: Turn, line: events.Interpreted) -> None:
    turn.speech = Speech.SPEAKING
    turn.equipment = replace(turn.equipment, last_used=Means.TYPED, on_page=line.typed.on_page)
    prompt = turn.state.prompt
    if line.why_not and line.why_not != NoCommand.ASIDE:
        waiting.not_obeyed(turn, line.why_not)
    elif isinstance(prompt, Posed):
        prompt.on_nonsense(turn)
    elif line.intent and can_be_asked_about(line.intent, turn.state.expecting):
        DidYouSay(line.intent, by_meaning=True).ask(turn)
    elif prompt:
        turn.mention(turn.words("not_caught"), prompt.words(turn), prompt.how_to_answer(turn))
    else:
        turn.mention(turn.words("not_understood"))


def _tap(turn: Turn, pile: int) -> None:
    state = turn.state
    intent: Intent = (
        FLIP if pile == state.game.next_pile and not (state.game.over or state.real_cards) else ReadPile(pile)
    )
    if isinstance(state.prompt, Posed):
        intent = state.prompt.on_tap(pile) or REPEAT
    if state.game.deck:
        _obey(turn, Command(intent, Means.TAP, on_page=True))


def _queue_news(turn: Turn, *parts: str) -> None:
    if (news := " ".join(filter(None, parts))) not in turn.state.told.waiting:
        turn.told = replace(turn.told, waiting=(*turn.state.told.waiting, news))


def _speak(turn: Turn) -> None:
    state = turn.state
    if state.speech == Speech.GOODBYE or not (state.speaking or turn.lines):
        turn.lines[:0] = state.told.waiting
        if state.told.waiting and state.speech != Speech.GOODBYE and state.awake:
            question = turn.open_question()  # or a yes would answer something that news had covered
            turn.mention(question if question not in turn.lines[-1] else "")
        turn.told = replace(turn.told, waiting=())
    if turn.lines:
        number, sounds = state.told.number + 1, turn.sounds if state.settings.sounds else ()
        turn.told = replace(turn.told, number=number)
        turn.speech = state.speech if state.speaking else Speech.SPEAKING
        turn.replies.append(Say(number, tuple(turn.lines), tuple(sounds), turn.reminder))
