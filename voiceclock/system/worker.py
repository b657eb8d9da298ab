"""A helper process that can be killed when it hangs, and that never outlives the game."""

import multiprocessing
import os
import signal
import sys
import threading
from importlib import import_module
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

Pipe = Connection


class WorkerFailed(Exception):
    pass


class Worker:
    """Runs `serve(pipe, *arguments)` of the named module, which the game itself need never import."""

    def __init__(self, module: str, *arguments: object) -> None:
        _leave_a_deleted_folder()
        context = multiprocessing.get_context("spawn")  # a fork breaks speech engines and threads
        self._pipe, far_end = context.Pipe()
        self._sending = threading.Lock()
        self._process = context.Process(target=_run, args=(module, far_end, arguments), daemon=True)
        self._process.start()
        far_end.close()

    def send(self, message: object) -> None:
        try:
            with self._sending:
                self._pipe.send(message)
        except OSError as error:
            raise WorkerFailed("it stopped") from error

    def ready(self, seconds: float) -> bool:
        try:
            return self._pipe.poll(seconds)
        except OSError as error:
            raise WorkerFailed("it stopped") from error

    def receive(self, seconds: float) -> Any:
        if not self.ready(seconds):
            raise WorkerFailed("it did not answer")
        try:
            message = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerFailed("it stopped") from error
        if isinstance(message, WorkerFailed):
            raise message
        return message

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _leave_a_deleted_folder() -> None:
    """A new process cannot be started from one."""
    try:
        Path.cwd()
    except OSError:
        os.chdir(os.sep)


def _run(module: str, pipe: Connection, arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # ALSA and eSpeak chatter on the terminal, where a screen reader would read it out.
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        if stream != pipe.fileno():
            os.dup2(nowhere, stream)
    # A Windows console's streams are objects of their own, which fail once their descriptors have changed.
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", encoding="utf-8", errors="replace")
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        import_module(module).serve(pipe, *arguments)
    except Exception as error:
        pipe.send(WorkerFailed(getattr(error, "strerror", None) or str(error) or type(error).__name__))
    os._exit(0)  # closing a lost sound device can hang


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)
