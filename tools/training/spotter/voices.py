"""Synthetic speakers. Each takes a text and a source of chance, and gives samples and their rate.

Piper's voices and Flite's rms and slt are left out, because hearing is measured on them.
"""

import hashlib
import io
import json
import subprocess
import tarfile
from functools import cache

import numpy as np
import onnxruntime
import soundfile
import soxr
from piper.phonemize_espeak import EspeakPhonemizer

from voiceclock.notices import News
from voiceclock.system import download, folders

KOKORO = download.Published(
    News.NATURAL_VOICE(name="Kokoro"),
    "onnx-community/Kokoro-82M-v1.0-ONNX",
    "1939ad2a8e416c0acfeecc08a694d14ef25f2231",
    {
        "tokenizer.json": "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
        "onnx/model.onnx": "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
    },
    megabytes=326,
)
STYLES, STYLES_SHA256 = "kokoro-js@1.2.1", "1f0d0383ef0349af0bd9440d81dc12abbea3a5392eb645283eda876f537f5860"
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


def fetch(folder):
    """Kokoro's voices come with its makers' npm package."""
    download.fetch(KOKORO, folder, False, print)
    packed = (
        folder / subprocess.check_output(["npm", "pack", "--silent", STYLES], cwd=folder, text=True).strip()
    )
    if hashlib.sha256(packed.read_bytes()).hexdigest() != STYLES_SHA256:
        raise SystemExit(f"{packed} is not the file that was published")
    with tarfile.open(packed) as archive:
        archive.extractall(folder, filter="data")


def sounds(text, chance):
    written = text + str(chance.choice([".", ".", "!", "?", ","]))
    found = "".join(phonemizer().phonemize(str(chance.choice(ACCENTS)), written)[0])
    for english, foreign in FOREIGN.items():
        found = found.replace(english, foreign) if chance.random() < 0.12 else found
    return list(found)


@cache
def kokoro_model(folder):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    tokens = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    return onnxruntime.InferenceSession(folder / "onnx/model.onnx", options), tokens


def kokoro(text, chance, folder):
    """An English voice, blended with any other: by themselves the foreign ones garble single words."""
    (model, tokens), styles = kokoro_model(folder), sorted(folder.glob("package/voices/*.bin"))
    spelt = [tokens[sound] for sound in sounds(text, chance) if sound in tokens]
    files = chance.choice([file for file in styles if file.name[0] in "ab"]), chance.choice(styles)
    one, other = (np.fromfile(file, np.float32).reshape(-1, 1, 256) for file in files)
    style = (one + (other - one) * chance.uniform(-0.2, 0.6))[len(spelt)]
    speed = np.float32([chance.uniform(0.95, 1.3)])
    return model.run(None, {"input_ids": [[0, *spelt, 0]], "style": style, "speed": speed})[0][0], 24000


@cache
def _kokoro_folder():
    if not ((folder := folders.cache() / "kokoro") / "package").exists():
        fetch(folder)
    return folder


def native(text, code, voice):
    """One of Kokoro's voices speaking another language, at 16 kHz."""
    (model, tokens), style = kokoro_model(_kokoro_folder()), _kokoro_folder() / f"package/voices/{voice}.bin"
    said = " ".join("".join(sentence) for sentence in phonemizer().phonemize(code, text))
    spelt = [tokens[sound] for sound in said if sound in tokens]
    inputs = {
        "style": np.fromfile(style, np.float32).reshape(-1, 1, 256)[len(spelt)],
        "speed": np.ones(1, np.float32),
    }
    return 0.6 * soxr.resample(model.run(None, {"input_ids": [[0, *spelt, 0]], **inputs})[0][0], 24000, 16000)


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
