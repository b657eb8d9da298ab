"""What happens when the player says nothing, or nothing that was understood."""

from dataclasses import replace

from ...game.deals import LAST_DEAL
from ..commands import can_be_asked_about, can_do
from ..events import Deaf, Interpreted, Means, Unsure
from ..intents import HELLO, Intent, NoCommand
from ..replies import Effect, Play, Sound, Wait
from ..state import Exchange, Pace, Speech, State
from ..turn import Turn
from . import own_words
from .asking import first_help, what_works
from .doubt import DidYouSay

NUDGE_AFTER = (30, 45)
CHILD_THINKS, CHILD_NUDGE = 10, 8
BRIEF_SAVES = 0.6  # Brief speech then starts with no pause, and "longer pause" still lengthens it.
GAP_FOR_STOP = 1.5  # An ear that is shut while the game speaks needs this long.
PATIENCE = 4  # After so many misses in a row, the words are probably not meant for the game.


def begin(turn: Turn) -> None:
    """Called when the game falls silent."""
    state, slack = turn.state, 2 if turn.state.settings.unhurried else 1
    if state.cover or state.exchange.emergency:
        return
    if state.playing_on:
        saving = BRIEF_SAVES if state.settings.verbosity == "brief" else 0
        least = GAP_FOR_STOP if state.listening and state.equipment.deaf != Deaf.NEVER else 0.0
        turn.replies.append(Wait(max(least, state.settings.pause - saving), for_player=False))
    elif state.prompt and state.prompt.patience and state.awake:
        turn.replies.append(Wait(slack * state.prompt.patience, for_player=True))
    elif state.silence_leads_on:
        turn.replies.append(Wait(slack * (CHILD_THINKS if state.question else CHILD_NUDGE), for_player=True))
    elif _may_nudge(turn) and (asked(turn) or not state.activity.deal.finished):
        turn.replies.append(Wait(slack * NUDGE_AFTER[state.exchange.nudges], for_player=True))


def asked(turn: Turn) -> bool:
    return any(not isinstance(prompt, DidYouSay) for prompt in turn.state.prompts)


def _may_nudge(turn: Turn) -> bool:
    return turn.state.attentive and turn.state.exchange.nudges < len(NUDGE_AFTER)


def silence(turn: Turn) -> None:
    if turn.state.prompt and turn.state.prompt.on_silence(turn):
        return
    state, nudges = turn.state, turn.state.exchange.nudges
    if state.playing_on:
        turn.activity.play_on(turn)
    elif state.silence_leads_on and nudges:
        _lead_on(turn)
    elif _may_nudge(turn):
        turn.exchange = replace(turn.exchange, nudges=nudges + 1)
        child_is_asked = state.activity.leads_on and state.pace != Pace.STOPPED and bool(state.prompt)
        _nudge(turn, fuller=child_is_asked or nudges > 0)


def _nudge(turn: Turn, fuller: bool) -> None:
    state, turn.reminder = turn.state, True
    if state.prompt:
        turn.mention(state.prompt.words(turn), state.prompt.how_to_answer(turn) if fuller else "")
    elif fuller:
        turn.mention(turn.words("status", game=state.game), first_help(turn))
    else:
        turn.mention(turn.way_on())


def _lead_on(turn: Turn) -> None:
    state = turn.state
    turn.exchange = Exchange(misses=state.exchange.misses)
    turn.on_top = tuple(prompt for prompt in state.on_top if not prompt.gives_way)
    if state.activity.deal.finished:
        turn.mention(turn.rest())
    else:
        turn.activity.flip(turn)


def not_obeyed(turn: Turn, why: NoCommand) -> None:
    turn.mention(turn.words("not_obeyed", which=why, last=LAST_DEAL), turn.pause(), turn.open_question())


def emergency(turn: Turn) -> None:
    """Nothing more is said or played until the player asks. A question that can be dropped is."""
    turn.pace, turn.speech, turn.exchange = Pace.STOPPED, Speech.SPEAKING, Exchange(emergency=True)
    turn.on_top = tuple(each for each in turn.on_top if each.steps_left or not each.gives_way)
    turn.told = replace(turn.told, passages=())
    turn.say(turn.words("not_obeyed.emergency"))


def worth_asking_about(state: State, intent: Intent, by_meaning: bool) -> bool:
    return can_be_asked_about(intent, state.expecting, by_meaning) and can_do(state, intent)


def _reply_in_turn(turn: Turn, line: str) -> tuple[str, bool]:
    """Its words differ from the last time's. Also gives whether it is time for fuller help."""
    puzzles = turn.exchange.puzzles
    turn.exchange = replace(turn.exchange, puzzles=puzzles + 1)
    return turn.words(line, which=puzzles), puzzles % 2 == 1


def _not_understood(turn: Turn) -> None:
    sorry, fuller = _reply_in_turn(turn, "not_caught")
    turn.mention(sorry, what_works(turn, fuller))


def unclear_line(turn: Turn, line: Interpreted) -> None:
    state = turn.state
    aside = line.why_not == NoCommand.ASIDE or line.intent == HELLO
    if aside and state.prompt and not state.prompt.minds_asides:
        return
    turn.speech = Speech.SPEAKING
    turn.equipment = replace(turn.equipment, last_used=Means.TYPED, on_page=line.typed.on_page)
    turn.exchange = replace(turn.exchange, emergency=False)
    if turn.exchange.puzzles:  # A guess that has been passed over twice was wrong.
        turn.withdraw_every(DidYouSay)
    if aside:
        turn.mention(_reply_in_turn(turn, "aside")[0], "" if state.playing_on else turn.way_on())
    elif line.why_not:
        not_obeyed(turn, line.why_not)
    elif line.intent and worth_asking_about(state, line.intent, by_meaning=True):
        DidYouSay(line.intent, by_meaning=True).ask(turn)
    else:
        _not_understood(turn)


def mishearing(turn: Turn, unsure: Unsure) -> None:
    state, nearly = turn.state, unsure.nearly
    if unsure.why_not == NoCommand.ASIDE or nearly == HELLO or state.exchange.emergency:
        return
    if unsure.why_not:
        turn.equipment = replace(turn.equipment, last_used=Means.VOICE)
        not_obeyed(turn, unsure.why_not)
        return
    asks = nearly and worth_asking_about(state, nearly, unsure.by_meaning)
    if state.prompt and not (asks and state.prompt.question) and state.prompt.on_mishearing(turn, nearly):
        return
    misses, sounds = state.exchange.misses + 1, state.settings.sounds
    turn.exchange = replace(turn.exchange, misses=misses)
    if (state.pace == Pace.AUTO and not state.question) or misses > PATIENCE:
        return
    turn.equipment = replace(turn.equipment, last_used=Means.VOICE)
    if nearly and asks and not isinstance(state.prompt, DidYouSay):
        DidYouSay(nearly, unsure.by_meaning).ask(turn)
    elif misses == PATIENCE and own_words.offer(turn):
        pass
    elif misses in ((1, 2) if state.prompt else (2,) if sounds else (1,)):
        turn.sounds.append(Sound(Effect.UNSURE, under_words=True))
        _not_understood(turn)
    elif sounds:
        turn.replies.append(Play(Sound(Effect.UNSURE)))
