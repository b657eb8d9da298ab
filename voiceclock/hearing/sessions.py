"""Opens a model under ONNX Runtime, on one thread and with its telemetry off."""

from pathlib import Path
from typing import Any


def open_session(file: Path) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena, options.log_severity_level = 1, False, 4
    options.enable_mem_pattern = False  # It would keep a plan for every length of input.
    return onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
