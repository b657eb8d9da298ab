"""Hello and goodbye."""

from dataclasses import replace

from ..events import Arrived, Command, Means, Started
from ..intents import QUIT
from ..prompt import Confirm
from ..replies import Errand
from ..state import Dealer, Effort, Pace, Speech, Told
from ..turn import Turn
from . import dealing, players, playing, welcome
from .settings import WhoSpeaks


class Leave(Confirm):
    intent = QUIT

    def words(self, turn: Turn) -> str:
        return turn.words("leave")

    def on_yes(self, turn: Turn) -> None:
        _leave(turn)


def greet(turn: Turn, started: Started) -> None:
    turn.equipment = replace(turn.equipment, microphone=started.microphone)
    turn.replies += [Errand.SHOW_PAGE] * started.page
    if started.ask_who:
        turn.say(turn.words("title"))
        players.WhoIsPlaying(at_the_start=True).ask(turn)
        return
    turn.say(turn.words("welcome.hello" if started.welcome else "greeting"))
    sit_down(turn)
    if started.welcome:
        welcome.begin(turn, started.screen_reader_found)
    elif started.screen_reader_found and not turn.state.prompts:
        turn.push(WhoSpeaks())
        turn.mention(turn.open_question(), turn.words("yes_or_no"))
    welcome.offer_update(turn)


def sit_down(turn: Turn) -> None:
    """Sets the table as this player left it."""
    state = turn.state
    last = state.sitting
    turn.lesson = state.lesson or state.settings.learn
    if last.finished and last.id and last.id not in state.records.latest_games:
        turn.remember(lambda records: records.with_game(last))  # killed between saving and recording
    if state.settings.screen and state.equipment.attended:
        turn.replies.append(Errand.SHOW_PAGE)
    if turn.state.lesson:
        turn.mention(turn.words("lesson.begin"))
    if dealing.can_resume(state):
        dealing.resume(turn)
        if last.game.over:
            playing.end_or_offer(turn)
    elif news := dealing.deal_game(turn):
        turn.say(*news)


def arrive(turn: Turn, arrived: Arrived) -> None:
    """Nothing of the last player's carries over, not even this run's options."""
    state = turn.state
    turn.state = replace(
        state,
        household=arrived.household,
        settings=arrived.settings,
        records=arrived.records,
        sitting=arrived.sitting,
        dealer=Dealer(state.dealer.seed, dealt=state.dealer.dealt + 1),
        prompts=(),
        pace=Pace.MANUAL,
        lesson=None,
        challenge=False,
        effort=Effort(),
        told=Told(state.told.number, waiting=state.told.waiting),
    )
    turn.say(turn.words("hello", name=arrived.household.player.name))
    sit_down(turn)
    welcome.offer_update(turn)
    if not turn.state.prompts:
        turn.mention(turn.words("next_card"))


def quit_game(turn: Turn, command: Command) -> None:
    if command.means == Means.VOICE:  # it may have been misheard
        Leave().ask(turn)
    else:
        _leave(turn)


def tired(turn: Turn) -> None:
    if not turn.state.lesson:
        Leave().ask(turn)
        return
    turn.pace = Pace.STOPPED
    turn.say(turn.words("lesson.tired"), playing.rest(turn))


def _leave(turn: Turn) -> None:
    state = turn.state
    turn.pace = Pace.MANUAL
    turn.speech = Speech.GOODBYE
    if not state.equipment.saved:
        turn.mention(turn.words("not_saved"), turn.words("goodbye"))
    else:
        turn.mention(turn.words("saved") if state.sitting.under_way else "", turn.words("goodbye"))
