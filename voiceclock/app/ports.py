"""What the game needs of an edition. `tests/ports` holds both editions' adapters to these contracts.

An adapter is given the dialogue's state and replies. It can change the game only by posting to the inbox.
The store's contract is `storage.shelf.Shelf`.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

from ..dialogue.events import Interpreted, Typed
from ..dialogue.intents import Context
from ..dialogue.replies import Reply, Say
from ..dialogue.state import State
from ..storage.home import Home
from .inbox import Inbox


class Follower(Protocol):
    def follow(self, state: State, replies: Sequence[Reply]) -> None:
        """Called after every event, on the loop's thread. It must not wait for anything."""

    def reaches_player(self) -> bool:
        """Whether it is worth waiting for a player who has no keyboard."""
        return False


class Voice(Follower, Protocol):
    """Plays each `Say` and `Play`. It posts `Finished` at the end of a `Say`, unless a later one cut it off.

    Words that a screen reader speaks instead are finished after their `reading_time`.
    """

    def audible(self) -> bool:
        """If it is not, the page gives the words to a screen reader."""


class Ear(Follower, Protocol):
    """Listens for what `State.context` expects, in the state's language, and posts what it hears.

    It posts `Hearing` whenever it becomes able or unable to understand the player.
    """

    def start(self) -> None:
        """Called once the greeting is under way, so that loading a model never delays the first word."""


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, from any beginning. It never goes back."""

    def today(self) -> int:
        """The player's local day, as `date.toordinal` counts."""


class Transcript(Protocol):
    """The printed lines and the event log."""

    def show(self, text: str) -> None: ...
    def is_read(self) -> bool: ...
    def log(self, event: str, **fields: object) -> None: ...


class SystemClock:
    """Both editions use it, because Pyodide takes the time from the browser."""

    def now(self) -> float:
        return time.monotonic()

    def today(self) -> int:
        return date.today().toordinal()


@dataclass(frozen=True)
class Ports:
    inbox: Inbox
    store: Home  # Everyone's files, on this edition's shelf.
    transcript: Transcript
    voice: Voice | None  # With none, what is said is finished as soon as it is printed.
    ear: Ear | None = None
    clock: Clock = field(default_factory=SystemClock)
    others: Sequence[Follower] = ()
    interpret: Callable[[Typed, Context], Interpreted] = lambda typed, context: Interpreted(typed)

    @property
    def followers(self) -> list[Follower]:
        """The ear comes first, so that it knows the game's words before they are in the air."""
        return [each for each in (self.ear, self.voice, *self.others) if each]


def reading_time(say: Say, state: State) -> float:
    text = " ".join(say.lines)
    return (len(text.split()) + sum(map(text.count, ".!?"))) * 60 / state.rate
