import shutil
import subprocess
import sys

import pytest

from voiceclock.desktop.speech import natural_voices
from voiceclock.hearing.meaning import embedding_files
from voiceclock.hearing.recognisers import best_recognisers
from voiceclock.hearing.whisper import model as models
from voiceclock.notices import Trouble
from voiceclock.system import folders

from ..support.english import ENGLISH, worded
from ..support.program import COMMAND, run


def first_offer(offline=True, only=None):
    """The last recogniser offered before the trouble has been told in full, and what was told."""
    told = []
    for recogniser in best_recognisers(only, None, offline, lambda notice: told.append(worded(notice))):
        if any("Until then" in line and "downloading" not in line for line in told):
            return recogniser and recogniser.ear, " ".join(told)
    raise AssertionError(told)


@pytest.mark.slow
def test_two_first_runs_fetch_once_and_later_runs_ask_the_network_nothing(published, hub):
    hub.folder = published
    runs = [subprocess.Popen([*COMMAND, "setup"], stdout=subprocess.PIPE, text=True) for _ in range(2)]
    assert all("speech model is ready" in each.communicate()[0] for each in runs)
    assert hub.requests.count(("GET", "model.safetensors")) == 1
    hub.requests.clear()
    assert [each.ear for each in best_recognisers(None, None, False, pytest.fail)] == ["whisper"]
    assert hub.requests == []


@pytest.mark.slow
def test_a_cut_off_download_is_told_and_the_next_try_works(sphinx, published, hub):
    hub.folder, hub.cut_off = published, True
    name, told = first_offer(offline=False)
    assert name == "sphinx"
    assert "not ready, because" in told
    hub.folder, hub.cut_off = published, False
    assert models.is_whole(models.prepare(False, lambda percent: None))
    assert hub.starts[-1] > 900_000


def test_offline_never_asks_the_hub(hub):
    name, told = first_offer(only="whisper")
    assert (name, hub.requests) == (None, [])
    assert "offline" in told
    assert "use the keys" in told


def test_a_damaged_model_is_noticed(sphinx, model, hub):
    copy = shutil.copytree(model, models.prepared_folder())
    with (copy / "decoder.onnx").open("r+b") as weights:
        weights.seek(20_000_000)
        weights.write(bytes(1000))
    name, told = first_offer()
    assert name == "sphinx"
    assert told.startswith("The speech model is damaged.")


@pytest.mark.parametrize(("platform", "remedy"), [("linux", "Reinstall"), ("win32", "Visual C++")])
def test_a_runtime_that_will_not_load(sphinx, model, monkeypatch, platform, remedy):
    monkeypatch.setitem(sys.modules, "voiceclock.hearing.whisper.recogniser", None)
    monkeypatch.setattr(ENGLISH.wording, "platform", platform)
    name, told = first_offer()
    assert name == "sphinx"
    assert remedy in told


def test_a_sphinx_that_will_not_load_is_named_and_does_not_hold_up_whisper(sphinx, hub, monkeypatch):
    monkeypatch.setenv("POCKETSPHINX_PATH", "no such folder")
    told = []
    assert list(best_recognisers("sphinx", None, True, lambda notice: told.append(worded(notice)))) == [None]
    assert told[0].startswith("PocketSphinx would not load")
    name, told = first_offer()
    assert name is None
    assert "speech model is not ready" in told


def test_a_cache_that_cannot_be_written(hub, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    with pytest.raises(Trouble) as trouble:
        models.prepare(False, pytest.fail)
    assert "its folder cannot be written" in worded(trouble.value.notice)


@pytest.mark.parametrize("kind", ["published", "model"])
@pytest.mark.slow
def test_a_model_copied_by_hand_is_used_and_remembered(kind, published, model, hub, request):
    assert run("setup", "--offline", "--model", request.getfixturevalue(kind)).returncode == 0
    assert run("setup", "--offline").returncode == 0
    assert run("setup", "--offline", "--model", "default").returncode == 1
    assert hub.requests == []


@pytest.mark.parametrize("harm", [shutil.rmtree, lambda folder: (folder / "decoder.onnx").write_text("cut")])
@pytest.mark.slow
def test_a_remembered_folder_that_is_gone_or_damaged_gives_way_to_the_cache(model, tmp_path, harm):
    copy = shutil.copytree(model, tmp_path / "stick")
    assert run("setup", "--offline", "--model", copy).returncode == 0
    harm(copy)
    told = []
    assert [
        each.ear for each in best_recognisers(None, copy, True, lambda notice: told.append(worded(notice)))
    ] == ["whisper"]
    assert [line.endswith("I will use the usual one.") for line in told] == [True]
    assert run("setup", "--offline").returncode == 0


@pytest.mark.slow
def test_the_remedy_for_being_offline_works(published, hub):
    hub.folder = published
    assert "Start once without --offline." in run("setup", "--offline").stderr
    assert run("setup").returncode == 0


@pytest.mark.slow
def test_setup_mends_each_damaged_model_and_says_so(published, model, tmp_path, request):
    natural_voices.fetch("Linda", lambda notice: None)
    whole = [model, embedding_files.usual_folder(), natural_voices.folder("Linda")]
    hub = request.getfixturevalue("hub")
    hub.folder = tmp_path / "hub"
    hub.folder.mkdir()
    for folder in (*whole[1:], published):
        for file in folder.rglob("*.*"):
            shutil.copy(file, hub.folder)
    for folder in whole:
        copy = shutil.copytree(folder, folders.cache() / folder.name)
        with max(copy.rglob("*.*"), key=lambda file: file.stat().st_size).open("r+b") as weights:
            weights.seek(10_000_000)
            weights.write(b"one bad sector")
    said = run("setup").stdout
    for thing in ("speech model", "model for everyday wording", "voice Linda"):
        assert said.index(f"The {thing} is damaged.") < said.index(f"The {thing} is ready")
    assert models.is_whole(models.prepared_folder())
    assert embedding_files.at_hand(None)
    assert natural_voices.is_whole("Linda")
