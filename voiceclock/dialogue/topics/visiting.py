"""Hello and goodbye."""

from dataclasses import replace

from ... import activities
from ...player.records import Records
from ..activity import NO_GAME
from ..edition import Can
from ..events import Arrived, Coming, Command, Means, Started
from ..intents import QUIT
from ..prompt import Confirm
from ..replies import Errand
from ..state import Dealer, Pace, Speech, State, Told, Trust
from ..turn import Turn
from . import players, welcome
from .settings import WhoSpeaks, speak


class Leave(Confirm):
    intent = QUIT

    def heading(self, turn: Turn) -> str:
        return turn.words("leave")

    def on_yes(self, turn: Turn) -> None:
        _leave(turn)


def greet(turn: Turn, started: Started) -> None:
    equipment = turn.equipment
    page = started.page or (turn.state.settings.screen and equipment.attended)
    taps = page and not started.microphone  # Whoever is at the page may have no keys.
    turn.equipment = replace(
        equipment, microphone=started.microphone, last_used=Means.TAP if taps else equipment.last_used
    )
    turn.replies += [Errand.SHOW_PAGE] * started.page
    if started.ask_who:
        turn.say(turn.words("title"))
        _ask_who(turn)
        return
    sit_down(turn)
    usual = "title" if turn.activity.offer.questions else "greeting"
    turn.say_first(turn.words("welcome.hello" if started.welcome else usual))
    if started.welcome:
        welcome.begin_in_full(turn, ask_who_speaks=started.screen_reader_found)
    elif started.screen_reader_found and not turn.state.prompts:
        turn.push(WhoSpeaks())
        turn.mention(turn.open_question(), turn.words("yes_or_no"))
    welcome.offer_update(turn)


def _ask_who(turn: Turn) -> None:
    """Until someone is chosen, nobody's table or records are shown."""
    turn.state = replace(turn.state, activity=NO_GAME, records=Records(), unfinished_welcome=())
    players.WhoIsPlaying(at_the_start=True).ask(turn)


def sit_down(turn: Turn) -> None:
    """Sets the table as this player left it."""
    state = turn.state
    turn.seated = True
    if state.chosen_early:
        turn.adjust(**state.chosen_early)
        turn.chosen_early = {}
    if state.settings.screen and state.equipment.attended:
        turn.replies.append(Errand.SHOW_PAGE)
    activities.sit_down(turn)
    if not welcome.resume(turn, state.unfinished_welcome):
        activities.remind(turn)


def arrive(turn: Turn, arrived: Arrived) -> None:
    """Nothing of the last player's carries over, not even this run's options."""
    state, equipment = turn.state, turn.equipment
    scripted = equipment.piped and equipment.last_used == Means.TYPED and not equipment.on_page
    nobody = not arrived.household.everyone
    ask_who = arrived.coming == Coming.UNKNOWN and (nobody or not scripted)
    turn.state = State(
        state.settings if ask_who else arrived.settings,
        arrived.records,
        arrived.game.activity,
        Dealer(state.dealer.seed, dealt=state.dealer.dealt + 1, last=state.dealer.last),
        equipment,
        arrived.household,
        arrived.game.welcome,
        cover=state.cover,
        chosen_early=state.chosen_early,
        muted=state.muted,
        child_about=state.child_about,
        trust=Trust.DOUBTED if state.trust == Trust.DOUBTED else Trust.UNTRIED,
        speech=state.speech,
        exchange=state.exchange,
        told=Told(state.told.number, news=state.told.news),
    )
    language = arrived.settings.language if arrived.coming == Coming.BACK and not scripted else state.language
    turn.state = turn.state.speaking_in(state.chosen_early.get("language", language))
    if arrived.coming == Coming.NEW and not scripted:
        speak(turn, state.language)
    turn.mention(*(turn.words("notice", notice=each) for each in arrived.because))
    if ask_who:
        turn.say(turn.words("who.nobody_left" if nobody else "title"))
        _ask_who(turn)
        return
    turn.say(turn.words("hello", name=arrived.household.player.name))
    sit_down(turn)
    if arrived.coming == Coming.NEW and not scripted:
        welcome.begin_briefly(turn)
    welcome.offer_update(turn)
    if not turn.state.prompts:
        turn.mention(turn.words("next_card"))


def quit_game(turn: Turn, command: Command) -> None:
    if command.means == Means.VOICE:  # It may have been misheard.
        Leave().ask(turn)
    else:
        _leave(turn)


def hello(turn: Turn) -> None:
    """One reply serves a greeting and thanks."""
    turn.mention(turn.words("glad", which=turn.exchange.times))


def tired(turn: Turn) -> None:
    if turn.activity.for_a_child:
        turn.pace = Pace.STOPPED
        turn.say(turn.words("lesson.tired"), turn.rest())
    elif Can.EXIT in turn.equipment.can:
        Leave().ask(turn)
    else:
        stop(turn)


def stop(turn: Turn) -> None:
    turn.mention(turn.pause() or turn.words("stopped"))
    turn.pace = Pace.STOPPED


def _leave(turn: Turn) -> None:
    state = turn.state
    turn.pace = Pace.MANUAL
    turn.speech = Speech.GOODBYE
    if not state.equipment.saved:
        turn.mention(turn.words("not_saved"), turn.words("goodbye"))
    else:
        turn.mention(turn.words("saved") if state.activity.deal.under_way else "", turn.words("goodbye"))
