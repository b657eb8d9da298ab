"""Whatever waits for a model is a coroutine, because a browser's models answer only later."""

from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def at_once(work: Coroutine[Any, Any, T]) -> T:
    """The desktop's models never make anyone wait, so it needs no event loop."""
    try:
        work.send(None)
    except StopIteration as finished:
        result: T = finished.value
        return result
    raise RuntimeError("a model that answers later needs an event loop")
