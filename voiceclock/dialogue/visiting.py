"""Hello and goodbye."""

from ..lessons.scheduler import Level
from . import dealing, playing
from .adjusting import WhoSpeaks
from .events import Command, Means, Started
from .intents import QUIT
from .prompt import Confirm
from .state import Pace, Speech
from .turn import Turn


class Leave(Confirm):
    intent = QUIT

    def words(self, turn: Turn) -> str:
        return turn.words("leave")

    def on_yes(self, turn: Turn) -> None:
        _leave(turn)


def greet(turn: Turn, started: Started) -> None:
    last, resuming = turn.state.sitting, dealing.can_resume(turn.state)
    turn.change(equipment={"microphone": started.microphone})
    if last.finished and last.id and last.id not in turn.state.records.latest_games:
        turn.remember(lambda records: records.with_game(last))  # killed between saving and recording
    if resuming and last.lesson:
        turn.change(lesson=turn.state.lesson or Level.OWN)
    turn.say(turn.words("greeting"))
    if turn.state.lesson:
        turn.mention(turn.words("lesson.begin"))
    if resuming:
        dealing.resume(turn)
        if last.game.over:
            playing.end_or_offer(turn)
    elif news := dealing.deal_game(turn):
        turn.say(*news)
    if started.screen_reader_found and not turn.state.prompts:
        turn.push(WhoSpeaks())
        turn.mention(turn.open_question(), turn.words("yes_or_no"))


def quit_game(turn: Turn, command: Command) -> None:
    if command.means == Means.VOICE:  # it may have been misheard
        Leave().ask(turn)
    else:
        _leave(turn)


def _leave(turn: Turn) -> None:
    state = turn.state
    turn.change(pace=Pace.MANUAL, speech=Speech.GOODBYE)
    if not state.equipment.saved:
        turn.mention(turn.words("not_saved"), turn.words("goodbye"))
    else:
        turn.mention(turn.words("saved") if state.sitting.under_way else "", turn.words("goodbye"))
