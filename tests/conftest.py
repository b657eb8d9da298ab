import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

from .support.decks import LOSS, WIN, written

os.environ["OMP_THREAD_LIMIT"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as `cli.main` does
# A background job ignores Ctrl-C, and so would every game that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


collect_ignore = [] if "WINDOWS_PYTHON" in os.environ else ["wine"]


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")
    parser.addoption("--slow", action="store_true", help="run only the slow tests")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        items[:] = [
            each for each in items if bool(each.get_closest_marker("slow")) == config.getoption("--slow")
        ]


def pytest_runtest_setup(item):
    if sys.platform == "win32" and item.get_closest_marker("posix"):
        pytest.skip("needs Unix")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own files or sound server."""
    monkeypatch.setenv("VOICECLOCK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("BROWSER", "true")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")  # a pipe on Windows would have the local code page
    return tmp_path / "home"


@pytest.fixture
def loss(tmp_path):
    (tmp_path / "loss.txt").write_text(written(LOSS))
    return tmp_path / "loss.txt"


@pytest.fixture
def win(tmp_path):
    (tmp_path / "win.txt").write_text(written(WIN))
    return tmp_path / "win.txt"


def installed(program):
    if sys.platform == "win32":
        pytest.skip(f"{program} is used only on Unix")
    if not (path := shutil.which(program)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path


@pytest.fixture(scope="session")
def pulseaudio():
    installed("pulseaudio")
    installed("pacat")


@pytest.fixture(scope="session")
def model(free_words):
    from voiceclock.hearing.whisper import model as models

    return models.prepare(False, lambda notice: None)


@pytest.fixture(scope="session")
def whisper(model):
    from voiceclock.hearing.recognisers import load_scorer
    from voiceclock.hearing.whisper.recogniser import Whisper

    return Whisper(load_scorer(model))


@pytest.fixture(scope="session")
def sphinx():
    pytest.importorskip("pocketsphinx", reason="PocketSphinx has no wheel for this Python")
    from voiceclock.hearing.sphinx import Sphinx

    return Sphinx()


@pytest.fixture(scope="session")
def synthesiser():
    from voiceclock.desktop.speech.engines import PlainVoice
    from voiceclock.desktop.speech.synthesis import Synthesiser

    from .support.english import ENGLISH

    made = Synthesiser(PlainVoice(ENGLISH.voices))
    yield made
    made.close()


@pytest.fixture
def faulty_voice(tmp_path, monkeypatch):
    """Call it with a fault. Voices started after that, here or in a game, use the fake pyttsx3."""
    folder = tmp_path / "fakes"
    folder.mkdir()
    shutil.copy(Path(__file__).parent / "support" / "fake_pyttsx3.py", folder / "pyttsx3.py")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder))
    monkeypatch.setenv("FAULT_FOLDER", str(folder))
    return lambda fault: monkeypatch.setenv("FAULT", fault)


@pytest.fixture
def at_start(tmp_path, monkeypatch):
    """Call it with code that every Python process will run first, to stand in for a faulty computer."""
    folder = tmp_path / "site"
    folder.mkdir()
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    return lambda code: (folder / "sitecustomize.py").write_text(code)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """An empty cache, and a local server in place of the model hub."""
    from .support.hub import Hub

    with Hub() as server:
        monkeypatch.setenv("VOICECLOCK_CACHE", str(tmp_path / "cache" / "voiceclock"))
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        yield server


@pytest.fixture(scope="session")
def published():
    """Whisper's files as the hub has them."""
    from voiceclock.hearing.whisper import model as models
    from voiceclock.system import download, folders

    folder = folders.cache() / "whisper-published"
    return download.fetch(models.WHISPER, folder, False, lambda notice: None)


@pytest.fixture(scope="session")
def free_words():
    from voiceclock.dialogue.intents import Context
    from voiceclock.hearing.meaning.better_interpreter import BetterInterpreter

    from .support.english import ENGLISH

    tier = BetterInterpreter(ENGLISH, None)
    tier.get_ready(False, lambda notice: None)
    assert tier.meaning("one more card", Context.PLAY)[0], "the model could not be had"
    return tier
