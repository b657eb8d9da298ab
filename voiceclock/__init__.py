"""Clock Patience, played by ear and by voice. The command line is the public interface."""

import os

# Here, because every process of ours passes this way before it loads a library. ONNX Runtime stores a
# device id and calls its collector as it loads, which is before its own switch can be reached.
os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
