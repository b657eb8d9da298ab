"""Running one of Whisper's three graphs. It is the only part of hearing that a browser does differently."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from ..sessions import open_session

GRAPHS = ("encoder", "keys", "decoder")


class Graphs(Protocol):
    async def run(self, graph: str, inputs: Mapping[str, Any], read: Sequence[str]) -> dict[str, Any]:
        """Gives every output. Those in `read` are arrays, and the rest are good only as inputs."""


class LocalGraphs:
    def __init__(self, folder: Path) -> None:
        try:
            self._sessions = {graph: open_session(folder / f"{graph}.onnx") for graph in GRAPHS}
        except Exception as error:  # The runtime's errors have no common kind.
            raise RuntimeError(str(error)[:100]) from error
        self._outputs = {
            graph: [each.name for each in run.get_outputs()] for graph, run in self._sessions.items()
        }

    async def run(self, graph: str, inputs: Mapping[str, Any], read: Sequence[str]) -> dict[str, Any]:
        return dict(zip(self._outputs[graph], self._sessions[graph].run(None, inputs), strict=True))
