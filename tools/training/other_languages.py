"""Clips for a language other than English: its phrases in synthetic voices, and the real French speakers.

No real Spanish is to hand, so every language's fit takes the French, which show how real voices score.
"""

import csv
import random
import re
from dataclasses import replace

import soundfile

from voiceclock.dialogue.intents import Action, Context
from voiceclock.game.cards import ordered_deck
from voiceclock.game.rules import Game
from voiceclock.system import folders

from .clips import RATE, Clip, listed
from .english import ENGLISH
from .spotter.voices import native

COMMONEST = ["flip"] * 6 + ["auto", "stop", "status", "repeat", "help", "yes", "no"] * 3
A_VOICE = {"play": 8, "answers": 8, "talk": 8}
# Kokoro has three Spanish voices and one French.
VOICES = {"es": ("ef_dora", "em_alex", "em_santa"), "fr": ("ff_siwis",)}


def french(folder):
    with (folder / "languages.tsv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            path = folder / row["path"]
            parts = row["group"], row["context"], row["expect"], path.stem.split("_")[0], row["text"]
            yield Clip(path, *parts, language=row["language"])


def _sayings(language, chance):
    """Each one's group, context, command and words."""
    offer = language.grammar(Context.OFFER).ways
    actions = [intent for intent in offer if isinstance(intent, Action)]
    for intent in [*map(Action, chance.sample(COMMONEST, 10)), *chance.sample(actions, A_VOICE["play"])]:
        yield "commands", "offer", intent.name, chance.choice(offer[intent][:3])
    for context in chance.choices(
        ["hour", "hour", "card", "card", "number", "colour", "time"], k=A_VOICE["answers"]
    ):
        ways = language.grammar(Context(context)).ways
        intent = chance.choice([each for each in ways if each.name.startswith((context, "suit"))])
        yield "answers", context, intent.name, chance.choice(ways[intent][:4])
    # Scraps of the game's own sentences are the words that it most needs to ignore.
    words = re.findall(
        r"[\w']+", language.words("rules", game=Game(ordered_deck())) + language.words("lesson.rules")
    )
    for start in chance.sample(range(len(words)), A_VOICE["talk"]):
        if not language.typed(scrap := " ".join(words[start : start + chance.randint(1, 4)]), Context.OFFER):
            yield "other-words", "offer", "", scrap


def synthetic(code):
    language, folder = ENGLISH.called(code), folders.cache() / "training" / code
    folder.mkdir(parents=True, exist_ok=True)
    for voice in VOICES[code]:
        for group, context, name, words in _sayings(language, random.Random(voice)):
            if not (path := folder / f"{voice} {words}.wav").exists():
                soundfile.write(path, native(f"{words}.", code, voice), RATE)
            yield Clip(path, f"{code}-synthetic-{group}", context, name, voice, words, language=code)


def trials(folder, code):
    noise, words = (
        [clip for clip in listed(folder) if clip.group == group] for group in ("noise", "other-words")
    )
    strays = noise + words[::6]
    strays = [
        replace(clip, language=code, context="play" if place % 3 else "hour")
        for place, clip in enumerate(strays)
    ]
    return [*french(folder), *synthetic(code), *strays]
