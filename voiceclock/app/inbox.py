"""The one queue. Every thread puts its events here, and only the loop takes them."""

from collections import deque
from queue import Empty, Queue

from msgspec import Struct

from ..dialogue.events import Event


class EndOfInput(Struct, frozen=True):
    pass


class Interrupted(Struct, frozen=True):
    pass


class Busy(Struct, frozen=True):
    """The player is speaking or typing, so this is not silence."""


Arrival = Event | Busy | EndOfInput | Interrupted


class Inbox:
    def __init__(self) -> None:
        self._queue: Queue[Arrival] = Queue(256)  # The bound makes a flood of input wait in its pipe.
        self._first: deque[Arrival] = deque()

    def post(self, arrival: Arrival) -> None:
        self._queue.put(arrival)

    def post_first(self, arrival: Arrival) -> None:
        """For the loop's own thread, which must never wait on the queue."""
        self._first.append(arrival)

    def interrupt(self) -> None:
        """A signal handler calls this. If it raised instead, a finaliser could swallow the exception."""
        self._first.appendleft(Interrupted())

    def empty(self) -> bool:
        return not self._first and self._queue.empty()

    def take(self, seconds: float) -> Arrival | None:
        try:
            return self._first.popleft() if self._first else self._queue.get(timeout=seconds)
        except Empty:
            return None
