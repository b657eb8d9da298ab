"""The one loop: takes an event from the inbox, hands it to the dialogue, and carries out the replies."""

import math

from ..dialogue.events import Event, Finished, FromPlayer, Moment, Started, Waited
from ..dialogue.language import Language
from ..dialogue.replies import Interpret, Log, Quit, Reply, Say, Wait
from ..dialogue.state import Pace, State
from ..dialogue.transitions import respond
from .inbox import Arrival, Busy, EndOfInput, Interrupted
from .keeping import keep, keep_game, stored
from .ports import Ports, reading_time

# All in seconds.
CHECK_SIGNALS_EVERY = 0.25
TIME_TO_FINISH = 8.0  # for a player who has begun to speak or type
TRY_SAVING_EVERY = 2.0


class Loop:
    def __init__(self, state: State, language: Language, ports: Ports) -> None:
        self._state, self._language, self._ports = state, language, ports
        self._inbox, self._home, self._clock = ports.inbox, ports.store, ports.clock
        self._transcript = ports.transcript
        self._deadline: float | None = None
        self._time_to_read = self._next_save = 0.0
        self._input_ended = self._quit = False

    def run(self) -> None:
        while not self._quit:
            self._take(self._inbox.take(min(self.time_left, CHECK_SIGNALS_EVERY)))
            if self._input_ended and self._inbox.empty():
                self._end_if_done()

    def catch_up(self) -> None:
        """For a shell that cannot block. It calls again when something is posted, or after `time_left`."""
        self._take(self._inbox.take(0))
        while arrival := self._inbox.take(0):
            self._take(arrival)

    @property
    def time_left(self) -> float:
        return math.inf if self._deadline is None else max(self._deadline - self._clock.now(), 0)

    def _take(self, arrival: Arrival | None) -> None:
        match arrival:
            case Interrupted():
                raise KeyboardInterrupt
            case EndOfInput():
                self._input_ended = True
            case Busy():
                if self._deadline is not None and not self._state.playing_on:
                    self._deadline = max(self._deadline, self._clock.now() + TIME_TO_FINISH)
            case None:
                self._idle()
            case event:
                self.handle(event)

    def _idle(self) -> None:
        now = self._clock.now()
        if self._deadline is not None and now >= self._deadline:
            self._deadline = None
            self.handle(Waited())
        elif now > self._next_save:
            self._next_save = now + TRY_SAVING_EVERY
            self._home.catch_up()

    def _end_if_done(self) -> None:
        """Input has ended. The game ends too, unless it is still busy or can reach the player another way."""
        state = self._state
        if state.speaking or any(each.reaches_player() for each in self._ports.followers):
            return
        if state.pace == Pace.AUTO and state.question and state.silence_leads_on:  # Nobody is left to answer.
            self._inbox.post_first(Waited())
        elif not state.playing_on:
            self._quit = True

    def handle(self, event: Event) -> None:
        if isinstance(event, FromPlayer):
            self._home.catch_up()
        if isinstance(event, FromPlayer | Started | Waited):
            circumstances: list[Event] = [
                *stored(self._state, self._home),
                Moment(self._home.saved, self._clock.today()),
            ]
            for news in circumstances:
                self._state, _ = respond(self._state, news, self._language)
        cuts_off = self._state.speaking
        if cuts_off and event == Finished(self._state.told.number):
            self._transcript.log("speech", state="finished")
            cuts_off = False
        self._state, replies = respond(self._state, event, self._language)
        keep_game(replies, self._home)
        for reply in replies:
            self._before_speech(reply, cuts_off)
        for follower in self._ports.followers:
            follower.follow(self._state, replies)
        for reply in replies:
            self._after_speech(reply)

    def _before_speech(self, reply: Reply, cuts_off: bool) -> None:
        match reply:
            case Log(event, fields):
                self._transcript.log(event, **fields)
            case Say():
                self._deadline = None
                if cuts_off:
                    self._transcript.log("speech", state="cancelled")
                self._transcript.log("speech", state="started")

    def _after_speech(self, reply: Reply) -> None:
        """These wait until the voice has begun, because terminals and disks are slow."""
        match reply:
            case Say(number, lines):
                self._transcript.show("\n".join(lines))
                if not self._ports.voice:
                    self._time_to_read = (
                        reading_time(reply, self._state) if self._transcript.is_read() else 0.0
                    )
                    self._inbox.post_first(Finished(number))
            case Wait(_, for_player=False) if not (self._ports.voice or self._transcript.is_read()):
                self._inbox.post_first(Waited())
            case Wait(seconds):
                self._deadline = self._clock.now() + seconds + self._time_to_read
            case Interpret(typed, context):
                self._inbox.post_first(self._ports.interpret(typed, context))
            case Quit():
                self._quit = True
            case _:
                for event in keep(reply, self._home, self._language.called(self._state.language)):
                    self._inbox.post_first(event)
