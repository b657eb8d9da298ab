"""Running one of Whisper's three graphs. It is the only part of hearing that a browser does differently."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

GRAPHS = ("encoder", "keys", "decoder")


class Graphs(Protocol):
    async def run(self, graph: str, inputs: Mapping[str, Any], read: Sequence[str]) -> dict[str, Any]:
        """Gives every output. Those in `read` are arrays, and the rest are good only as inputs."""


class LocalGraphs:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena, options.log_severity_level = 1, False, 4
        options.enable_mem_pattern = False  # It would keep a plan for every length of window.
        try:
            self._sessions = {
                graph: onnxruntime.InferenceSession(
                    folder / f"{graph}.onnx", options, ["CPUExecutionProvider"]
                )
                for graph in GRAPHS
            }
        except Exception as error:  # The runtime's errors have no common kind.
            raise RuntimeError(str(error)[:100]) from error
        self._outputs = {
            graph: [each.name for each in run.get_outputs()] for graph, run in self._sessions.items()
        }

    async def run(self, graph: str, inputs: Mapping[str, Any], read: Sequence[str]) -> dict[str, Any]:
        return dict(zip(self._outputs[graph], self._sessions[graph].run(None, inputs), strict=True))
