"""Hello and goodbye."""

from dataclasses import replace

from ...player.bookmark import Bookmark
from ...player.sitting import Mode
from ..events import Arrived, Coming, Command, Means, Started
from ..intents import QUIT
from ..prompt import Confirm
from ..replies import Errand
from ..state import Dealer, Pace, Speech, State, Told, Trust
from ..turn import Turn
from . import dealing, players, playing, points, real_cards, welcome
from .challenge import Challenge
from .lessons import Quiz
from .questions import posed
from .settings import WhoSpeaks, speak


class Leave(Confirm):
    intent = QUIT

    def words(self, turn: Turn) -> str:
        return turn.words("leave")

    def on_yes(self, turn: Turn) -> None:
        _leave(turn)


def greet(turn: Turn, started: Started) -> None:
    equipment = turn.equipment
    page = started.page or (turn.state.settings.screen and equipment.attended)
    taps = page and not started.microphone  # whoever is at the page may have no keys
    turn.equipment = replace(
        equipment, microphone=started.microphone, last_used=Means.TAP if taps else equipment.last_used
    )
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
    state, last = turn.state, turn.state.sitting
    turn.seated, turn.lesson = True, state.usual_lesson
    if state.held:
        turn.adjust(**state.held)
        turn.held = {}
    if state.settings.screen and state.equipment.attended:
        turn.replies.append(Errand.SHOW_PAGE)
    if resuming := dealing.can_resume(state):
        _open_at(turn, last.bookmark)
    elif last.game.over and not last.finished:  # It was left at the offer of a second chance.
        _open_at(turn, last.bookmark)
        turn.mention(playing.record(turn))
        turn.challenge, turn.lesson = None, state.usual_lesson
    if turn.state.lesson or turn.state.challenge:
        turn.mention(turn.words("lesson.begin" if turn.state.lesson else "challenge.resumed"))
    if resuming:
        dealing.resume(turn)
    elif state.settings.one_switch and last.mode == Mode.FOR_POINTS:  # which one switch could not ask for
        playing.start(turn, mode=last.mode)
    elif news := dealing.deal_game(turn):
        turn.say(*news)
    if turn.state.real_cards:
        real_cards.sit_down(turn, playing.turn_up, last.bookmark.dealing)
    elif points.at_stake(turn):
        points.tell_stakes(turn, anew=True)
    if turn.state.game.over:
        playing.end_or_offer(turn)
    if not welcome.resume(turn, last.bookmark.welcome) and (question := posed(turn)):
        question.put(turn)


def _open_at(turn: Turn, mark: Bookmark) -> None:
    """Only this run's own call for lessons overrules what the game was."""
    turn.effort = mark.effort
    if not turn.dealer.learn or turn.sitting.mode == Mode.FOR_POINTS:
        turn.challenge = mark.challenge
        turn.lesson = mark.lesson or turn.state.usual_lesson
    if mark.question and mark.challenge == turn.challenge:
        (Challenge if mark.challenge else Quiz).reopen(turn, mark.question)


def arrive(turn: Turn, arrived: Arrived) -> None:
    """Nothing of the last player's carries over, not even this run's options."""
    state = turn.state
    turn.state = State(
        arrived.settings,
        arrived.records,
        arrived.sitting,
        Dealer(state.dealer.seed, dealt=state.dealer.dealt + 1),
        state.equipment,
        arrived.household,
        held=state.held,
        muted=state.muted,
        child_about=state.child_about,
        trust=Trust.DOUBTED if state.trust == Trust.DOUBTED else Trust.UNTRIED,
        speech=state.speech,
        exchange=state.exchange,
        told=Told(state.told.number, waiting=state.told.waiting),
    )
    equipment = state.equipment
    scripted = equipment.piped and equipment.last_used == Means.TYPED and not equipment.on_page
    keeps_language = scripted or arrived.coming != Coming.BACK
    turn.state = turn.state.speaking_in(
        state.held.get("language", state.language if keeps_language else arrived.settings.language)
    )
    if arrived.coming == Coming.NEW and not scripted:
        speak(turn, equipment.system_language or state.language)
    turn.mention(*(turn.words("notice", notice=each) for each in arrived.because))
    if arrived.coming == Coming.NOBODY:
        turn.say(turn.words("who.nobody_left"))
        players.WhoIsPlaying(at_the_start=True).ask(turn)
        return
    turn.say(turn.words("hello", name=arrived.household.player.name))
    sit_down(turn)
    if arrived.coming == Coming.NEW and not scripted:
        welcome.begin_briefly(turn)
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
