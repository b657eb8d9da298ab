"""Synthetic speakers. Each takes a text and a source of chance, and gives samples and their rate.

Piper's voices and Flite's rms and slt are left out, because hearing is measured on them.
"""

import io
import json
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from piper.phonemize_espeak import EspeakPhonemizer

KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
ACCENTS = ["en-us"] * 4 + [
    "en-gb-x-rp",
    "en-gb-x-rp",
    "en-gb-scotland",
    "en-029",
    "en-us-nyc",
    "en-gb-x-gbclan",
]
# What people with another first language often say for an English sound.
FOREIGN = {"θ": "t", "ɹ": "ɾ", "oʊ": "oː", "eɪ": "eː", "ɪ": "i", "ʌ": "a", "ɑː": "ɔ", "ɾ": "t", "æ": "a"}
ESPEAK = [f"{sex}{number}" for sex in "mf" for number in range(1, 6)] + ["klatt", "klatt2", "klatt3", "croak"]


phonemizer = cache(EspeakPhonemizer)


def sounds(text, chance):
    written = text + str(chance.choice([".", ".", "!", "?", ","]))
    found = "".join(phonemizer().phonemize(str(chance.choice(ACCENTS)), written)[0])
    for english, foreign in FOREIGN.items():
        found = found.replace(english, foreign) if chance.random() < 0.12 else found
    return list(found)


@cache
def kokoro_model():
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    tokens = json.loads(Path(hf_hub_download(KOKORO, "tokenizer.json")).read_bytes())["model"]["vocab"]
    return onnxruntime.InferenceSession(hf_hub_download(KOKORO, "onnx/model.onnx"), options), tokens


def kokoro(text, chance, styles):
    """An English voice, blended with any other: by themselves the foreign ones garble single words."""
    model, tokens = kokoro_model()
    spelt = [tokens[sound] for sound in sounds(text, chance) if sound in tokens]
    files = chance.choice([file for file in styles if file.name[0] in "ab"]), chance.choice(styles)
    one, other = (np.fromfile(file, np.float32).reshape(-1, 1, 256) for file in files)
    style = (one + (other - one) * chance.uniform(-0.2, 0.6))[len(spelt)]
    speed = np.float32([chance.uniform(0.95, 1.3)])
    return model.run(None, {"input_ids": [[0, *spelt, 0]], "style": style, "speed": speed})[0][0], 24000


def heard_from(*command):
    return soundfile.read(io.BytesIO(subprocess.check_output(list(map(str, command)))), dtype="float32")


def flite(text, chance):
    name, pitch = chance.choice(["awb", "kal16"]), chance.uniform(85, 190)
    settings = {
        "duration_stretch": chance.uniform(0.8, 1.5),
        "int_f0_target_mean": pitch,
        "int_f0_target_stddev": chance.uniform(0.05, 0.3) * pitch,
    }
    options = [word for name, value in settings.items() for word in ("--setf", f"{name}={value}")]
    return heard_from(
        "flite", "-voice", name, *options, "-t", text + chance.choice(list(".?")), "/dev/stdout"
    )


def espeak(text, chance):
    voice = f"{chance.choice(ACCENTS)}+{chance.choice(ESPEAK)}"
    options = ["-v", voice, "-s", chance.integers(110, 200), "-p", chance.integers(25, 80)]
    return heard_from("espeak-ng", "--stdout", *options, text + chance.choice(list(".!?")))
