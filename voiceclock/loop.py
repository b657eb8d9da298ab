"""The one loop: takes an event from the queue, hands it to the dialogue, and carries out the replies."""

import sys
import time
from collections import deque
from collections.abc import Callable
from queue import Empty, Queue
from typing import Protocol

from .keyboard import EndOfInput, Interrupted
from .output import EventLog, show
from .storage import Storage
from .talk.dialogue import respond
from .talk.events import (
    Changed,
    Event,
    Finished,
    FromPlayer,
    Log,
    Play,
    Quit,
    Remember,
    Reply,
    Say,
    Sound,
    Wait,
    Waited,
)
from .talk.state import State

LOOK_UP_EVERY = 0.25  # seconds, to notice a signal
TRY_SAVING_EVERY = 2.0

Arrival = Event | EndOfInput | Interrupted
Watcher = Callable[[State, list[Reply]], None]


class Voice(Protocol):
    """Spoken play. Text play has none."""

    @property
    def audible(self) -> bool: ...
    def say(self, say: Say, state: State) -> None: ...
    def play(self, sound: Sound, state: State) -> None: ...


def reading_time(say: Say, state: State) -> float:
    text = " ".join(say.lines)
    return (len(text.split()) + sum(map(text.count, ".!?"))) * 60 / state.rate


def someone_is_reading() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


class Loop:
    def __init__(self, state: State, storage: Storage, log: EventLog, soon: deque[Event]) -> None:
        """`soon` is for events from this thread, which go ahead of the queue."""
        self.state, self._storage, self._log, self._soon = state, storage, log, soon
        self.arrivals: Queue[Arrival] = Queue(256)  # bounded, so that a flood of input waits in its pipe
        self.voice: Voice | None = None
        self.watchers: list[Watcher] = []
        self.has_other_input: Callable[[], bool] = lambda: False
        self._deadline: float | None = None
        self._time_to_read = self._next_try = 0.0
        self._input_ended = self._quit = self._interrupted = False

    def interrupt(self) -> None:
        """For a signal handler. One that raised could land inside a finaliser, and be ignored."""
        self._interrupted = True

    def run(self) -> None:
        while not self._quit:
            match self._next():
                case Interrupted():
                    raise KeyboardInterrupt
                case EndOfInput():
                    self._input_ended = True
                case None if time.monotonic() > self._next_try:
                    self._next_try = time.monotonic() + TRY_SAVING_EVERY
                    self._storage.catch_up()
                case None:
                    pass
                case event:
                    self.handle(event)

    def _next(self) -> Arrival | None:
        if self._interrupted:
            return Interrupted()
        if self._soon:
            return self._soon.popleft()
        state = self.state
        if self._input_ended and not (state.speaking or self.has_other_input()) and self.arrivals.empty():
            if not state.auto or state.question:
                self._quit = True
                return None
            if state.quiz:  # nobody is left to answer
                return Waited()
        remaining = LOOK_UP_EVERY if self._deadline is None else self._deadline - time.monotonic()
        try:
            return self.arrivals.get(timeout=min(max(remaining, 0), LOOK_UP_EVERY))
        except Empty:
            if self._deadline is None or time.monotonic() < self._deadline:
                return None
            self._deadline = None
            return Waited()

    def handle(self, event: Event) -> None:
        state = self.state
        if isinstance(event, FromPlayer):
            self._storage.catch_up()
        state.saved = self._storage.saved
        sitting, was_speaking = state.sitting, state.speaking
        if was_speaking and event == Finished(state.number):
            self._log.write("speech", state="finished")
            was_speaking = False
        replies = respond(state, event)
        # Before a word is said, so that a kill never loses an announced card.
        if state.sitting is not sitting:
            self._storage.save_game(state.sitting)
        for watcher in self.watchers:
            watcher(state, replies)
        # Disks are slow, so they come after the speech.
        for reply in sorted(replies, key=lambda reply: isinstance(reply, Remember | Changed)):
            if isinstance(reply, Say) and was_speaking:
                self._log.write("speech", state="cancelled")
            self._carry_out(reply)

    def _carry_out(self, reply: Reply) -> None:
        match reply:
            case Log(event, fields):
                self._log.write(event, **fields)
            case Say():
                self._say(reply)
            case Play(sound) if self.voice:
                self.voice.play(sound, self.state)
            case Wait(_, for_player=False) if not (self.voice or someone_is_reading()):
                self._soon.append(Waited())
            case Wait(seconds):
                self._deadline = time.monotonic() + seconds + self._time_to_read
            case Remember(change):
                self._storage.records.update(change)
            case Changed(setting, value):
                self._storage.change(setting, value)
            case Quit():
                self._quit = True

    def _say(self, say: Say) -> None:
        self._deadline = None
        self._log.write("speech", state="started")
        if self.voice:
            self.voice.say(say, self.state)
        else:
            self._time_to_read = reading_time(say, self.state) if someone_is_reading() else 0.0
            self._soon.append(Finished(say.number))
        show("\n".join(say.lines))
