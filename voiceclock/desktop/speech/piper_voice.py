"""A Piper voice. Runs as a worker, which keeps its memory and its GPL code out of the game's process."""

import json
import os
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from ...system.worker import Pipe

OWN_RATE = 175


def serve(pipe: Pipe, model: Path) -> None:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # leaves a core for listening
    options.enable_cpu_mem_arena = False
    voice = PiperVoice(
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes())),
        espeak_data_dir=Path(ESPEAK_DATA_DIR.name),
    )
    # Its eSpeak cannot open a long path, nor on Windows one that is not ASCII.
    os.chdir(ESPEAK_DATA_DIR.parent)
    pipe.send(())
    while True:
        text, _, rate = pipe.recv()
        # Less randomness than Piper's default, because what is rendered once is kept.
        style = SynthesisConfig(length_scale=OWN_RATE / rate, noise_scale=0.4, noise_w_scale=0.3)
        chunks = [chunk.audio_int16_array for chunk in voice.synthesize(text, style)]
        pipe.send((np.concatenate(chunks), voice.config.sample_rate))
