import json
import os
import platform
import subprocess

import numpy as np
import pytest
import soundfile
import soxr

from ..conftest import installed
from ..support.program import COMMAND, run
from ..support.speech import scene

FORMS = {
    "16-bit.wav": (16000, 1, "PCM_16"),
    "8-bit.wav": (8000, 1, "PCM_U8"),
    "24-bit.wav": (48000, 2, "PCM_24"),
    "float.wav": (44100, 1, "FLOAT"),
    "six channels.flac": (96000, 6, "PCM_24"),
    "дом.aiff": (22050, 2, "PCM_S8"),
}


def save(path, rate=16000, channels=1, subtype="PCM_16"):
    samples = soxr.resample(scene(0.3, "Next card.", 1, "Status."), 16000, rate)
    soundfile.write(path, np.tile(samples[:, None], channels), rate, subtype)
    return path


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_every_ordinary_file_gives_the_same_result(model, tmp_path):
    files = [save(tmp_path / name, *form) for name, form in FORMS.items()]
    result = run("hear", *files)
    assert lines(result) == [{"file": str(file), "heard": ["flip", "status"], "asked": []} for file in files]
    assert result.returncode == 0


def test_a_bad_file_is_named_and_the_rest_are_read(model, tmp_path):
    causes = {
        "empty.wav": "empty",
        "notes.wav": "not a whole WAV",
        "gone.wav": "No such file",
        "": "directory" if os.name == "posix" else "denied",
    }
    (tmp_path / "empty.wav").touch()
    (tmp_path / "notes.wav").write_text("These are not sounds.")
    for name in ("cut.wav", "cut.aiff", "cut.flac"):
        whole = save(tmp_path / name).read_bytes()
        (tmp_path / name).write_bytes(whole[: len(whole) // 2])
        causes[name] = "not a whole" if "flac" in name else "cut off"
    result = run("hear", *(tmp_path / name for name in causes), save(tmp_path / "good.wav"))
    *bad, good = lines(result)
    for line, (name, cause) in zip(bad, causes.items(), strict=True):
        assert line["heard"] == []
        assert name in line["error"]
        assert cause in line["error"]
    assert good["heard"] == ["flip", "status"]
    assert result.returncode == 2


@pytest.mark.usefixtures("sphinx")
def test_sphinx_needs_no_download(hub, tmp_path):
    result = run("hear", "--recogniser", "sphinx", save(tmp_path / "said.wav"))
    assert lines(result)[0]["heard"] == ["flip", "status"]
    assert hub.requests == []


def test_the_content_counts_and_not_the_name_or_the_wiring(model, tmp_path):
    samples, rate = soundfile.read(save(tmp_path / "a.wav"))
    soundfile.write(tmp_path / "inverted.wav", np.outer(samples, (1, -1)), rate)
    soundfile.write(tmp_path / "headless.raw", samples, rate, "PCM_16")
    (tmp_path / "a.wav").rename(tmp_path / "misnamed.raw")
    bad, *good = lines(
        run("hear", *(tmp_path / name for name in ("headless.raw", "misnamed.raw", "inverted.wav")))
    )
    assert "not a whole WAV" in bad["error"]
    assert [line["heard"] for line in good] == [["flip", "status"]] * 2


@pytest.mark.posix
def test_a_pipe(model, tmp_path):
    sound = save(tmp_path / "a.flac").read_bytes()
    printed = subprocess.check_output([*COMMAND, "hear", "/dev/stdin"], input=sound)
    assert json.loads(printed)["heard"] == ["flip", "status"]


@pytest.mark.skipif(platform.machine() != "x86_64", reason="AVX belongs to x86")
@pytest.mark.skipif(
    "OPENBLAS_CORETYPE" in os.environ, reason="NumPy is pinned to a processor, whichever is emulated"
)
@pytest.mark.slow
def test_a_processor_without_avx(model, tmp_path):
    soundfile.write(tmp_path / "a.wav", scene(0.3, "Next card."), 16000)
    old_processor = [installed("qemu-x86_64"), "-cpu", "Westmere"]
    printed = subprocess.check_output([*old_processor, *COMMAND, "hear", tmp_path / "a.wav"])
    assert json.loads(printed)["heard"] == ["flip"]
