from contextlib import closing
from itertools import pairwise

import numpy as np
import pytest

from voiceclock.desktop.speech import engines, natural_voices
from voiceclock.desktop.speech.speech_cache import SpeechCache
from voiceclock.desktop.speech.synthesis import Synthesiser
from voiceclock.player.settings import RATES
from voiceclock.sound.samples import PLAYING_RATE
from voiceclock.system.worker import WorkerFailed

from ..support.english import ENGLISH

CARD = "Seven of diamonds, seven o'clock."


def test_every_step_of_rate_is_shorter_by_enough_to_hear(synthesiser):
    lengths = [len(synthesiser.render(CARD, "", rate)) for rate in RATES]
    assert all(faster < 0.95 * slower for slower, faster in pairwise(lengths))


def test_a_change_of_rate_is_never_lost(synthesiser):
    lengths = [
        len(synthesiser.render(f"Card {n // 2} of the pack.", "", (100, 400)[n % 2])) for n in range(20)
    ]
    assert all(slow > 2.5 * fast for slow, fast in zip(lengths[::2], lengths[1::2], strict=True))


def test_speech_starts_at_once(synthesiser):
    assert np.abs(synthesiser.render("Ace of clubs.", "", 175)[: PLAYING_RATE // 50]).max() > 0.005


def test_espeak_is_given_the_respelling(synthesiser):
    with closing(
        Synthesiser(
            engines.PlainVoice(
                ENGLISH.voices._replace(respellings={"espeak": {"Ace": "Seven thousand and seventy"}})
            )
        )
    ) as respelt:
        assert len(respelt.render("Ace.", "", 175)) > 2 * len(synthesiser.render("Ace.", "", 175))


def test_every_listed_voice_speaks_and_sounds_different(synthesiser):
    voices = synthesiser.system_voices()
    assert len(voices) > 1
    assert len({synthesiser.render(CARD, voice, 175).tobytes() for voice in voices}) == len(voices)


def test_the_natural_voice_speaks_follows_the_rate_and_is_kept_on_disk(synthesiser):
    natural_voices.fetch("Linda", lambda percent: None)
    slow, fast = (synthesiser.render(CARD, "Linda", rate) for rate in (130, 230))
    assert len(slow) > 1.3 * len(fast)
    with closing(Synthesiser(engines.PlainVoice(ENGLISH.voices))) as another:
        assert np.array_equal(another.render(CARD, "Linda", 130), slow)


@pytest.mark.parametrize("rank", ["Four", "Five", "Nine", "Jack"])
def test_the_natural_voice_starts_at_once_on_a_soft_sound(synthesiser, rank):
    natural_voices.fetch("Linda", lambda percent: None)
    assert np.abs(synthesiser.render(f"{rank} of clubs.", "Linda", 175)[: PLAYING_RATE // 100]).max() > 0.02


def test_a_damaged_natural_voice_falls_back_to_the_system(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICECLOCK_CACHE", str(tmp_path))
    natural_voices.model("Linda").parent.mkdir(parents=True)
    natural_voices.model("Linda").write_text("damaged")
    failed = []
    with closing(Synthesiser(engines.PlainVoice(ENGLISH.voices), failed.append)) as synthesiser:
        assert np.array_equal(synthesiser.render(CARD, "Linda", 175), synthesiser.render(CARD, "", 175))
    assert failed == ["Linda"]


def test_the_speech_cache_keeps_to_its_bound(tmp_path):
    cache = SpeechCache(tmp_path, most_bytes=100_000)
    noise = np.random.default_rng(0).integers(-9000, 9000, 10_000, np.int16)
    for key in range(20):
        cache.put(key, noise, 22050)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 100_000
    assert cache.get(0) is None
    assert np.array_equal(cache.get(19)[0], noise)


def impatient():
    return closing(Synthesiser(engines.PlainVoice(ENGLISH.voices, patience=1.5)))


@pytest.mark.parametrize(
    "fault", ["hang once", "crash once", "empty once", "error once", "late", "aiff", "unlisted"]
)
@pytest.mark.slow
def test_the_voice_gets_over(fault, faulty_voice, capfd):
    faulty_voice(fault)
    with impatient() as synthesiser:
        assert len(synthesiser.render(CARD, "", 200)) == pytest.approx(PLAYING_RATE, rel=0.01)
        assert not synthesiser.uses_spare
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize(
    ("fault", "cause"), [("error", "bad driver"), ("no espeak", "eSpeak"), ("crash", "stopped")]
)
def test_with_no_spare_either_a_lasting_fault_is_reported_with_its_cause(
    fault, cause, faulty_voice, at_start
):
    faulty_voice(fault)
    at_start("import sys; sys.modules['espeakng_loader'] = None")
    with impatient() as synthesiser, pytest.raises(WorkerFailed, match=cause):
        synthesiser.render(CARD, "", 200)


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_windows_and_macos_get_a_fresh_engine_for_each_sentence(platform, faulty_voice, monkeypatch):
    faulty_voice("first run only")
    monkeypatch.setenv("FAULT_PLATFORM", platform)
    engine = engines.Engine("voiceclock.desktop.speech.system_voice", ENGLISH.voices)
    with closing(engine):
        assert engine.names() == ("Zira", "David")
        worker = engine._worker
        assert [len(engine.ask((CARD, "", rate))[0]) for rate in (100, 200, 300)] == [44100, 22050, 14700]
        assert engine._worker is worker


@pytest.mark.parametrize("fault", ["no espeak", "hang", "crash", "empty"])
@pytest.mark.slow
def test_the_spare_voice_takes_over_and_follows_the_rate(fault, faulty_voice):
    faulty_voice(fault)
    with impatient() as synthesiser:
        slow, fast = (synthesiser.render(CARD, "", rate) for rate in (100, 300))
        assert len(slow) > 2 * len(fast) > PLAYING_RATE
        assert synthesiser.uses_spare
        assert (
            len({synthesiser.render(CARD, name, 175).tobytes() for name in synthesiser.system_voices()}) == 2
        )


def test_a_mac_that_names_no_default_does_not_get_a_joke_voice(faulty_voice, monkeypatch):
    faulty_voice("macOS 15")
    monkeypatch.setenv("FAULT_PLATFORM", "darwin")
    with closing(engines.PlainVoice(ENGLISH.voices)) as voice:
        assert voice.names() == ("Samantha", "Daniel", "Albert")
