"""The one loop: takes an event from the inbox, hands it to the dialogue, and carries out the replies."""

import math
import sys
import time
from collections.abc import Callable, Sequence
from datetime import date
from typing import Protocol

from ..dialogue.events import Event, Finished, FromPlayer, Interpreted, Moment, Started, Typed, Waited
from ..dialogue.intents import Context
from ..dialogue.language import Language
from ..dialogue.replies import (
    Interpret,
    Log,
    Quit,
    Reply,
    Say,
    Wait,
)
from ..dialogue.state import Pace, State
from ..dialogue.transitions import respond
from ..storage.home import Home
from ..system.output import EventLog, show
from .inbox import Arrival, Busy, EndOfInput, Inbox, Interrupted
from .keeping import keep, keep_game, stored

LOOK_UP_EVERY = 0.25  # seconds, to notice a signal
TIME_TO_FINISH = 8.0
TRY_SAVING_EVERY = 2.0


class Adapter(Protocol):
    """Follows the conversation from outside. It can change it only by posting events."""

    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        raise NotImplementedError

    def reaches_player(self) -> bool:
        """Whether it is worth waiting for a player who has no keyboard."""
        return False


def reading_time(say: Say, state: State) -> float:
    text = " ".join(say.lines)
    return (len(text.split()) + sum(map(text.count, ".!?"))) * 60 / state.rate


def someone_is_reading() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


class Loop:
    def __init__(
        self,
        state: State,
        language: Language,
        home: Home,
        log: EventLog,
        inbox: Inbox,
        adapters: Sequence[Adapter],
        interpret: Callable[[Typed, Context], Interpreted],
        spoken: bool,
        today: Callable[[], int] = lambda: date.today().toordinal(),
    ) -> None:
        """Unless it is `spoken`, what is said is finished as soon as it is printed."""
        self._state, self._language, self._home, self._log = state, language, home, log
        self._inbox, self._adapters, self._spoken = inbox, adapters, spoken
        self._interpret, self._today = interpret, today
        self._deadline: float | None = None
        self._time_to_read = self._next_try = 0.0
        self._input_ended = self._quit = False

    def run(self) -> None:
        while not self._quit:
            self._take(self._inbox.take(min(self.time_left, LOOK_UP_EVERY)))
            if self._input_ended and self._inbox.empty():
                self._wind_up()

    def catch_up(self) -> None:
        """For a shell that cannot block. It calls again when something is posted, or after `time_left`."""
        self._take(self._inbox.take(0))
        while arrival := self._inbox.take(0):
            self._take(arrival)

    @property
    def time_left(self) -> float:
        return math.inf if self._deadline is None else max(self._deadline - time.monotonic(), 0)

    def _take(self, arrival: Arrival | None) -> None:
        match arrival:
            case Interrupted():
                raise KeyboardInterrupt
            case EndOfInput():
                self._input_ended = True
            case Busy():
                if self._deadline is not None and not self._state.playing_on:
                    self._deadline = max(self._deadline, time.monotonic() + TIME_TO_FINISH)
            case None:
                self._idle()
            case event:
                self.handle(event)

    def _idle(self) -> None:
        now = time.monotonic()
        if self._deadline is not None and now >= self._deadline:
            self._deadline = None
            self.handle(Waited())
        elif now > self._next_try:
            self._next_try = now + TRY_SAVING_EVERY
            self._home.catch_up()

    def _wind_up(self) -> None:
        state = self._state
        if state.speaking or any(adapter.reaches_player() for adapter in self._adapters):
            return
        if state.pace == Pace.AUTO and state.question:  # nobody is left to answer
            self._inbox.post_first(Waited())
        elif not state.playing_on:
            self._quit = True

    def handle(self, event: Event) -> None:
        if isinstance(event, FromPlayer):
            self._home.catch_up()
        if isinstance(event, FromPlayer | Started | Waited):
            standing: list[Event] = [
                *stored(self._state, self._home),
                Moment(self._home.saved, self._today()),
            ]
            for news in standing:
                self._state, _ = respond(self._state, news, self._language)
        cuts_off = self._state.speaking
        if cuts_off and event == Finished(self._state.told.number):
            self._log.write("speech", state="finished")
            cuts_off = False
        self._state, replies = respond(self._state, event, self._language)
        keep_game(replies, self._home)
        for reply in replies:
            self._before_speech(reply, cuts_off)
        for adapter in self._adapters:
            adapter.follow(self._state, replies)
        for reply in replies:
            self._after_speech(reply)

    def _before_speech(self, reply: Reply, cuts_off: bool) -> None:
        match reply:
            case Log(event, fields):
                self._log.write(event, **fields)
            case Say():
                self._deadline = None
                if cuts_off:
                    self._log.write("speech", state="cancelled")
                self._log.write("speech", state="started")

    def _after_speech(self, reply: Reply) -> None:
        """Terminals and disks are slow."""
        match reply:
            case Say(number, lines):
                show("\n".join(lines))
                if not self._spoken:
                    self._time_to_read = reading_time(reply, self._state) if someone_is_reading() else 0.0
                    self._inbox.post_first(Finished(number))
            case Wait(_, for_player=False) if not (self._spoken or someone_is_reading()):
                self._inbox.post_first(Waited())
            case Wait(seconds):
                self._deadline = time.monotonic() + seconds + self._time_to_read
            case Interpret(typed, context):
                self._inbox.post_first(self._interpret(typed, context))
            case Quit():
                self._quit = True
            case _:
                for event in keep(reply, self._home, self._language.called(self._state.language)):
                    self._inbox.post_first(event)
