"""Every way in which the conversation moves on."""

from dataclasses import replace

from ..notices import Notice
from . import events
from .commands import can_do, row_for
from .events import Command, Event, Means
from .intents import (
    AUTO,
    FLIP,
    HELLO,
    HELP,
    MORE_HELP,
    START_LISTENING,
    STOP,
    STOP_LISTENING,
    YES,
    Context,
    Intent,
    NoCommand,
    ReadPile,
    Several,
)
from .language import Language
from .lines import joined
from .prompt import Prompt
from .replies import Errand, Happening, Interpret, Quit, Reply, SaveGame, Say, TurnTo
from .rows import ANSWERING
from .state import Exchange, Speech, State
from .topics import copies, grown_ups, own_words, settings, visiting, waiting
from .topics.doubt import DidYouSay
from .turn import Turn

LONGEST_LINE = 200


def respond(state: State, event: Event, language: Language) -> tuple[State, list[Reply]]:
    if state.speech == Speech.GOODBYE:
        return state, [Quit()] if event == events.Finished(state.told.number) else []
    turn = Turn(state, language)
    _react(turn, event)
    if not turn.equipment.has_page and (turn.equipment.on_page or Errand.SHOW_PAGE in turn.replies):
        turn.equipment = replace(turn.equipment, has_page=True)
    if isinstance(event, events.Started) or turn.state.listening != state.listening:
        turn.log(Happening.READY, listening=turn.state.listening)
    before = event.game if isinstance(event, events.Arrived) else state.saved_game
    if turn.state.seated and turn.state.saved_game != before:
        turn.replies.append(SaveGame(turn.state.saved_game))
    grown_ups.watch(turn)
    _speak(turn)
    if event in (events.Finished(turn.state.told.number), events.Covered(None)) and not turn.state.speaking:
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
        case events.Interpreted(why_not=NoCommand.EMERGENCY) | events.Unsure(why_not=NoCommand.EMERGENCY):
            waiting.emergency(turn)
        case events.Interpreted(typed, intent, sure) if intent and (
            sure or state.prompt == DidYouSay(intent)
        ):
            _obey(turn, Command(intent, Means.TYPED, typed.on_page))
        case events.Interpreted(typed) if isinstance(state.prompt, DidYouSay) and state.awaits_an_answer:
            turn.withdraw(state.prompt)  # The line may be for the question underneath.
            _line(turn, typed)
        case events.Interpreted():
            waiting.unclear_line(turn, event)
        case events.Tapped(pile):
            _tap(turn, pile)
        case events.Chose(changes):
            settings.choose(turn, changes)
        case events.Covered(cover):
            turn.cover = cover
            turn.replies += [Errand.READ_RECORDS] * (cover == events.Cover.PANEL)
        case events.Reports(records):
            turn.reports = records
        case events.Unsure() if state.speaking or state.behind_a_dialog or not state.attentive:
            pass
        case events.Unsure(nearly) if nearly and state.prompt == DidYouSay(nearly):
            _obey(turn, Command(nearly, Means.VOICE))  # Whoever was hard to hear is no easier a second time.
        case events.Unsure():
            waiting.mishearing(turn, event)
        case events.Took():
            own_words.took(turn, event)
        case events.Finished(number) if number == state.told.number:
            turn.speech = Speech.SILENT
            turn.go_on()
        case events.Waited() if state.cover or state.exchange.emergency:
            pass
        case events.Waited() if state.prompt and (answer := state.prompt.half_given):
            _obey(turn, Command(answer, Means.KEY, state.equipment.on_page))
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
        case events.Hearing():
            _hearing(turn, event)
        case events.Voices(names):
            turn.equipment = replace(turn.equipment, voices=names)
        case events.Stored(household, records):
            known = state.seated or not state.on_top  # Otherwise the game is asking who is playing.
            records = records.in_language(state.language) if known else state.records
            turn.state = replace(state, household=household, records=records)
        case events.Outcome(notices):
            turn.say(*(turn.words("notice", notice=each) for each in notices), turn.open_question())
        case events.CopyOpened(matches):
            copies.ask_who_is_who(turn, matches)
        case events.Moment(saved, today):
            turn.equipment = replace(turn.equipment, saved=saved, today=today)


def _hearing(turn: Turn, hearing: events.Hearing) -> None:
    state, ear = turn.state, hearing.ear
    turn.equipment = replace(
        state.equipment, ear=ear, microphone=ear is not None, deaf=hearing.deaf, ear_loaded=hearing.loaded
    )
    if state.equipment.asks_for_microphone and turn.state.listening and not state.listening:
        turn.equipment = replace(turn.equipment, last_used=Means.VOICE)  # They asked, so they mean to speak.
        _queue_news(turn, turn.words("awake"), "" if state.prompts or state.playing_on else turn.way_on())


def _obey(turn: Turn, command: Command) -> None:
    state = turn.state
    if _let_pass(state, command):
        return
    intent = _meaning(turn, command)
    if isinstance(state.prompt, DidYouSay) and intent == state.prompt.intent:
        turn.withdraw(state.prompt)
    command, row = replace(command, intent=intent), row_for(intent)
    if isinstance(intent, Several):
        _obey_each(turn, command, intent)
        return
    turn.awake = True
    turn.speech = Speech.SPEAKING
    turn.exchange = Exchange(intent, state.exchange.times + 1 if intent == state.exchange.intent else 0)
    turn.told = replace(turn.told, passages=())
    turn.equipment = replace(turn.equipment, last_used=command.means, on_page=command.on_page)
    turn.log(Happening.COMMAND, name=intent.name, source=command.source)
    if intent in (FLIP, AUTO):  # Whoever plays on is back at the table, and the page closes its dialogs.
        turn.cover = None
    turn.activity.on_command(turn, intent)
    for prompt in reversed(turn.state.prompts):
        if prompt.takes(command):
            prompt.on_answer(turn, command)
            return
        if prompt.gives_way and not (row.about_the_prompt or (row.interrupts and prompt.bears_interruption)):
            turn.withdraw(prompt)
    guard = row.guard if can_do(state, intent) else grown_ups.Guard.NONE
    grown_ups.guard(turn, guard, lambda later: _carry_out(later, command))


def _meaning(turn: Turn, command: Command) -> Intent:
    """With nothing asked, whoever says yes wants to go on."""
    if prompt := turn.state.prompt:
        return prompt.meaning(turn, command)
    goes_on = command.intent == YES and not (command.pressed or turn.activity.deal.finished)
    return FLIP if goes_on else command.intent


def _carry_out(turn: Turn, command: Command) -> None:
    """A question that the reply has covered is put again."""
    asked = turn.state.prompt
    if can_do(turn.state, command.intent):
        row_for(command.intent).handler(turn, command)
    else:
        turn.mention(turn.words("not_obeyed.wish"))
    still_open = asked and asked.asked_again and not _is_new(turn.state.prompt, asked) and turn.state.prompt
    talking_on = turn.lines and not turn.state.told.passages and turn.state.speech == Speech.SPEAKING
    if still_open and talking_on and turn.state.awake and command.intent != STOP:
        turn.ask_again()


def _is_new(prompt: Prompt | None, before: Prompt | None) -> bool:
    return prompt is not None and (before is None or prompt.subject != before.subject)


def _obey_each(turn: Turn, command: Command, several: Several) -> None:
    asked = turn.state.prompt
    for intent in several.intents:
        prompt = turn.state.prompt
        leaving = turn.state.speech == Speech.GOODBYE or any(
            isinstance(each, TurnTo) for each in turn.replies
        )
        if leaving or (prompt and prompt.asked_again and _is_new(prompt, asked)):
            _queue_news(turn, turn.words("left_out", intent=intent))
        else:
            _obey(turn, replace(command, intent=intent))


def _let_pass(state: State, command: Command) -> bool:
    if command.intent == FLIP and state.speech == Speech.RESULT:
        return True
    if command.means != Means.VOICE:
        return False
    if command.intent == HELLO and state.speaking:  # It is not worth cutting a card short for.
        return True
    if not state.attentive:
        return state.context not in row_for(command.intent).spoken
    # An answer that came just too late must not cut off the one being told.
    too_late = not state.question and state.context not in ANSWERING
    return (too_late or state.behind_a_dialog) and row_for(command.intent).only_answers


def _key(turn: Turn, press: events.Key) -> None:
    state, intent = turn.state, turn.language.key(press.key, press.on_page)
    any_key_wakes = not (state.awake or state.muted or state.equipment.asks_for_microphone)
    if (intent == STOP_LISTENING and not state.attentive) or (any_key_wakes and not intent):
        intent = START_LISTENING
    elif intent == HELP and state.exchange.intent in (HELP, MORE_HELP):
        intent = MORE_HELP
    elif isinstance(intent, ReadPile) and (asking := state.narrowest_prompt):
        intent = asking.on_key(turn, intent.pile)
        if not intent:
            return
    if intent:
        _obey(turn, Command(intent, Means.KEY, press.on_page))
    elif state.speech != Speech.RESULT:
        unused = "unused_key" if press.key.isascii() else "unused_letter"
        turn.mention(turn.words("type_a_line" if press.key == "enter" else unused), turn.open_question())


def _line(turn: Turn, typed: events.Typed) -> None:
    state = turn.state
    if not typed.line.strip():
        if state.activity.for_a_child and not state.speaking:
            waiting.silence(turn)
    elif len(typed.line) > LONGEST_LINE:
        waiting.unclear_line(turn, events.Interpreted(typed))
    elif intent := turn.language.typed(typed.line, _typing_context(state), state.household.everyone):
        _obey(turn, Command(intent, Means.TYPED, typed.on_page))
    else:
        turn.replies.append(Interpret(typed, state.expecting))


def _typing_context(state: State) -> Context:
    """A keyboard works while the microphone sleeps, and a lesson's answer counts under another question."""
    narrow = [prompt.expects for prompt in state.prompts if prompt.expects not in (None, Context.CONFIRM)]
    return (narrow and narrow[-1]) or Context.PLAY


def _tap(turn: Turn, pile: int) -> None:
    prompt = turn.state.prompt
    usual = FLIP if pile == turn.activity.offer.pile_to_turn else ReadPile(pile)
    _obey(turn, Command((prompt and prompt.on_tap(pile)) or usual, Means.TAP, on_page=True))


def _queue_news(turn: Turn, *parts: str) -> None:
    if (news := joined(*parts)) not in turn.state.told.news:
        turn.told = replace(turn.told, news=(*turn.state.told.news, news))


def _speak(turn: Turn) -> None:
    state = turn.state
    if state.speech == Speech.GOODBYE or not (state.speaking or turn.lines or state.exchange.emergency):
        turn.lines[:0] = map(joined, state.told.news)
        last_asks = state.prompt and turn.lines and turn.lines[-1].asks(state.prompt.subject)
        if state.told.news and state.speech != Speech.GOODBYE and state.awake and not last_asks:
            # Otherwise a yes would answer something that the news had covered.
            turn.mention(turn.open_question())
        turn.told = replace(turn.told, news=())
    if turn.lines:
        number, sounds = state.told.number + 1, turn.sounds if state.settings.sounds else ()
        turn.told = replace(turn.told, number=number)
        turn.speech = state.speech if state.speaking else Speech.SPEAKING
        turn.replies.append(Say(number, tuple(turn.lines), tuple(sounds), turn.reminder, turn.right))
