"""What the voices say: the spotted words, and a great many things that must not be taken for them."""

import json
import re
from functools import cache
from pathlib import Path

from pocketsphinx import get_model_path

from voiceclock.hearing.whisper import model as models

HOURS = "one two three four five six seven eight nine ten eleven twelve"
COMMANDS = "flip auto go next turn stop wait pause help repeat status quit yes yeah yep no nope"
WORDS = f"{COMMANDS} {HOURS}".split()
NUMBERS = {word: number for number, word in enumerate(HOURS.split(), 1)}
SHARES = {"flip": 3, "auto": 3, "go": 2, "stop": 2.5, "yes": 1.5, "no": 1.5}  # the rest have one each
BESIDE = "it on back up the a card play please that me down off over left listening slower game not"


@cache
def phones():
    """The CMU dictionary's sounds for each common word. Whisper has one token for each of those."""
    tokens = json.loads((models.prepare(False, print) / "vocabulary.json").read_bytes())
    common = {token[1:]: place for place, token in enumerate(tokens) if re.fullmatch("Ġ[a-z]+", token)}
    lines = Path(get_model_path("en-us/cmudict-en-us.dict")).read_text().splitlines()
    known = {word: tuple(sounds) for word, *sounds in map(str.split, lines)}
    chosen = [word for word in common if word in known and len(word) > 2 and re.search("[aeiouy]", word)]
    return {word: known[word] for word in (*chosen, *WORDS, *BESIDE.split())}


@cache
def others():
    """Commonest first. A word that sounds just like a spotted one is no counter-example."""
    taken = {phones()[word] for word in WORDS}
    return [word for word, sounds in phones().items() if sounds not in taken]


@cache
def neighbours(word):
    """Words that differ from it by a sound or two."""

    def cuts(sounds):
        return {sounds, *(sounds[:at] + sounds[at + 1 :] for at in range(len(sounds)))}

    own = cuts(phones()[word])
    return [other for other in others() if own & cuts(phones()[other])] or others()


def any_word(chance):
    return others()[int(len(others()) * chance.random() ** 3)]


def text(chance, share_spotted):
    shares = [SHARES.get(word, 1) for word in WORDS]
    word = str(chance.choice(WORDS, p=[share / sum(shares) for share in shares]))
    if chance.random() < share_spotted:
        return word
    kind = chance.choice(["word", "neighbour", "phrase", "words"], p=[0.5, 0.3, 0.12, 0.08])
    if kind == "neighbour":
        return neighbours(word)[int(len(neighbours(word)) * chance.random() ** 1.5)]
    if kind == "phrase":
        return " ".join([word, str(chance.choice(BESIDE.split()))][:: 1 if chance.random() < 0.75 else -1])
    return " ".join(any_word(chance) for _ in range(1 if kind == "word" else 2))
