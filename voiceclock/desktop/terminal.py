"""Standard input as events: single keys from a terminal, and lines from anything else."""

import contextlib
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ..app.inbox import Busy, EndOfInput, Interrupted
from ..dialogue.events import Key, Typed
from ..dialogue.transitions import LONGEST_LINE
from .output import show

if TYPE_CHECKING:
    from prompt_toolkit.input import Input
    from prompt_toolkit.key_binding import KeyPress

ESCAPE_WAIT = 0.03  # an arrow key begins with the same byte as Escape
KEY_NAMES = {"c-m": "enter", "c-j": "enter", "c-h": "backspace"}


Post = Callable[[Key | Typed | Busy | EndOfInput | Interrupted], None]


def in_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


@contextlib.contextmanager
def reading(post: Post, lines_first: bool) -> Iterator[None]:
    if not in_terminal():
        threading.Thread(target=_read_lines, args=(post,), name="lines", daemon=True).start()
        yield
        return
    from prompt_toolkit.input import create_input

    terminal = create_input()
    with terminal.raw_mode():
        if sys.platform != "win32":  # a shell puts its own mode back when it stops us
            signal.signal(signal.SIGCONT, lambda *_: terminal.raw_mode().__enter__())
        keys = TerminalKeys(post, lines_first)
        threading.Thread(target=keys.read, args=(terminal,), name="keys", daemon=True).start()
        yield


def _read_lines(post: Post) -> None:
    # A reader of our own: Python cannot exit cleanly while a thread is blocked inside `sys.stdin`.
    with (
        contextlib.suppress(OSError),
        open(0, encoding="utf-8-sig", errors="replace", closefd=False) as lines,
    ):
        while line := lines.readline(LONGEST_LINE + 2):
            post(Typed(line.rstrip("\n")))
            while line and not line.endswith("\n"):
                line = lines.readline(65536)
    post(EndOfInput())


class TerminalKeys:
    """With `lines_first`, letters begin a typed line, and only the other keys act at once."""

    def __init__(self, post: Post, lines_first: bool) -> None:
        self._post, self._lines_first = post, lines_first
        self._line: str | None = None

    def read(self, terminal: "Input") -> None:
        import asyncio

        async def watch() -> None:
            closed = asyncio.Event()

            def take(presses: "list[KeyPress]") -> None:
                for press in presses:
                    name = str(getattr(press.key, "value", press.key))
                    self.press(KEY_NAMES.get(name, name))

            def readable() -> None:
                take(terminal.read_keys())
                asyncio.get_running_loop().call_later(ESCAPE_WAIT, lambda: take(terminal.flush_keys()))
                if terminal.closed:
                    closed.set()

            with terminal.attach(readable):
                await closed.wait()

        asyncio.run(watch())
        self._post(Interrupted())

    def press(self, key: str) -> None:
        if key == "c-c":
            self._post(Interrupted())
        elif key == "c-d":
            self._post(EndOfInput())
        elif self._line is not None or (self._lines_first and len(key) == 1 and key != " "):
            self._edit(self._line or "", key)
        elif key == "enter" and self._lines_first:
            self._post(Typed(""))
        else:
            self._line = "" if key == "enter" else None
            self._post(Key(key.lower()))

    def _edit(self, line: str, key: str) -> None:
        self._post(Busy())
        if key == " " and not line:  # a player with one switch must never be stuck in an open line
            self._line = None
            self._post(Key(key))
        elif key in ("enter", "escape"):
            self._line = None
            show("")
            if key == "escape":
                self._post(Key(key))
            else:
                self._post(Key(line.lower()) if len(line) == 1 and not line.isdigit() else Typed(line))
        elif key == "backspace" and line:
            self._line = line[:-1]
            show("\b \b", end="")
        elif len(key) == 1 and len(line) <= LONGEST_LINE:
            self._line = line + key
            show(key, end="")
