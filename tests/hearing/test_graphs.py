"""Whisper as the game runs it, and what earlier releases left of it."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile

from voiceclock.hearing.at_once import at_once
from voiceclock.hearing.own_words import book
from voiceclock.hearing.whisper import model as models
from voiceclock.hearing.whisper.features import stretched
from voiceclock.hearing.whisper.scores import NARROW, WIDE
from voiceclock.hearing.whisper.vocabulary import Vocabulary
from voiceclock.notices import News, Trouble

from ..support.english import grammar_for, worded
from ..support.program import run
from ..support.speech import scene, spoken

RELEASED = Path(__file__).parents[1] / "released"


def test_a_sentence_is_written_down(whisper):
    window = at_once(whisper.scorer.encode(scene(0.2, spoken("Please close the window."), 0.2), WIDE))
    text, confidence = at_once(whisper.scorer.write_down(window, 2, grammar_for("play")))
    assert (text.lower(), confidence > 0.5) == ("please close the window", True)


def test_branches_that_share_a_cache_do_not_see_each_other(whisper, model):
    words, sound = Vocabulary(model / "vocabulary.json"), scene(0.2, spoken("Queen of hearts."), 0.2)
    plain, primed = words.prompt((), "en"), words.prompt(("Jack of clubs",), "en")
    paths = [plain, primed, plain + primed[1:3], primed + primed[1:2], plain + primed[1:4]]

    def window():
        return at_once(whisper.scorer.encode(sound, NARROW))

    shared = window()
    together = np.exp([*at_once(shared.after(paths[:3])), *at_once(shared.after(paths[3:]))])
    apart = np.exp([at_once(window().after([path]))[0] for path in paths])
    assert np.abs(together - apart).max() < 0.15 < np.abs(apart[0] - apart[2]).max()


def test_a_stretched_tone_is_longer_and_deeper_and_as_loud():
    tone = stretched(np.sin(2 * np.pi * 1000 * np.arange(8000) / 16000).astype(np.float32), 1.25)
    pitch = np.abs(np.fft.rfft(tone)).argmax() * 16000 / len(tone)
    assert (len(tone), pitch, tone.std()) == (10000, 800, pytest.approx(0.707, abs=0.01))


@pytest.mark.parametrize("release", ["0.2.0", "0.3.0"])
def test_a_word_that_was_taught_to_an_earlier_release_is_still_heard(model, home, tmp_path, release):
    assert f"{models.WHISPER.repository}@{models.WHISPER.revision}" == book.MODEL
    subprocess.run(["espeak-ng", "-w", word := tmp_path / "word.wav", "bop"], check=True)
    sound, rate = soundfile.read(word)
    soundfile.write(word, np.pad(sound, rate // 2), rate)
    assert '"flip"' not in run("hear", word).stdout
    shutil.copytree(RELEASED / release / "own-words", home, dirs_exist_ok=True)
    assert '"heard": ["flip"]' in run("hear", word).stdout


def as_earlier_releases_prepared_it(folder):
    folder.mkdir(parents=True)
    for name in ("model.bin", "vocabulary.json", "config.json", "preprocessor_config.json", "checksum"):
        (folder / name).write_text("{}")
    return folder


def test_a_folder_that_an_earlier_release_prepared_is_called_that(tmp_path):
    with pytest.raises(Trouble) as trouble:
        models.prepare_own(as_earlier_releases_prepared_it(tmp_path / "stick"))
    assert "earlier version, so run voiceclock setup again" in worded(trouble.value.notice)


@pytest.mark.slow
def test_an_earlier_releases_model_is_replaced_and_not_called_damaged(published, hub):
    hub.folder, told = published, []
    folder = as_earlier_releases_prepared_it(models.prepared_folder())
    assert models.is_whole(models.prepare(False, told.append))
    assert not (folder / "model.bin").exists()
    assert News.DAMAGED not in [notice.news for notice in told]
