"""How much of a table of players' lines is understood, typed or spoken.

usage: python -m benchmarks.understanding [--table FILE] [--spoken] [--no-embedding] [--misses] [LANGUAGE...]
In the table, `meant` is the names that are right, divided by "|". `none` is an aside, and `right` is
the answer to a lesson's question, for which {n} stands.
"""

import argparse
import csv
import hashlib
import time
from collections import Counter
from functools import cache
from pathlib import Path

import soundfile

from tests.support import speech
from tests.support.english import ENGLISH
from tests.support.hearing import heard_in
from tools.training.other_languages import VOICES
from tools.training.spotter.voices import native
from voiceclock import languages
from voiceclock.dialogue.commands import can_be_asked_about
from voiceclock.dialogue.events import Command, Typed, Unsure
from voiceclock.dialogue.intents import Context, each_of
from voiceclock.hearing.meaning.better_interpreter import BetterInterpreter
from voiceclock.hearing.meaning.interpreter import Interpreter
from voiceclock.hearing.recognisers import learn_language, load_whisper
from voiceclock.sound.samples import HEARING_RATE
from voiceclock.system import folders

CONTEXTS = {"points": Context.STAKES, "question": Context.HOUR}


def typed(interpreter, line, context, place):
    """The command, and whether it is obeyed at once."""
    if intent := interpreter.language.typed(line, context):
        return intent, True
    meant = interpreter.typed(Typed(line), context)
    return meant.intent, meant.sure


@cache
def whisper_for(language):
    learn_language(whisper := load_whisper(None, False, print), language.grammar(Context.PLAY), False, print)
    return whisper


def said(code, line, place):
    """Synthesis is slow, so each line is kept."""
    voices = VOICES.get(code, ("John", "Linda"))
    voice, text = voices[place % len(voices)], f"{line[0].upper()}{line[1:]}."
    file = (
        folders.cache()
        / "training"
        / "lines"
        / f"{voice} {hashlib.sha256(text.encode()).hexdigest()[:16]}.wav"
    )
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        sound = native(text, code, voice) if code in VOICES else speech.spoken(text, voice, 1.0)
        soundfile.write(file, sound, HEARING_RATE)
    return soundfile.read(file, dtype="float32")[0]


def spoken(interpreter, line, context, place):
    language = interpreter.language
    sound = said(language.code, line, place)
    for heard in heard_in(
        sound, whisper_for(language), context, free_words=interpreter, language=language.code
    ):
        if isinstance(heard, Command):
            return heard.intent, True
        if isinstance(heard, Unsure) and heard.nearly:
            return heard.nearly, False
    return None, False


def outcome(understand, interpreter, row, place):
    context, hour = CONTEXTS.get(row["situation"]) or Context(row["situation"]), 2 + place % 11
    line = row["line"].replace("{n}", interpreter.language.words("number", which=hour))
    intent, sure = understand(interpreter, line, context, place)
    names = {each.name for each in each_of(intent)} if intent else set()
    names = {"flip"} if names == {"yes"} and context == Context.PLAY else names
    meant = {f"hour {hour}"} if row["meant"] == "right" else set(row["meant"].split("|"))
    obeyed = sure and names - {"hello"}
    if meant == {"none"}:
        return "aside obeyed" if obeyed else "aside", names
    if names & meant and (sure or can_be_asked_about(intent, context, by_meaning=True)):
        return "at once" if sure else "asked", names
    return "wrong" if obeyed else "missed", names


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("languages", nargs="*", default=list(languages.names()))
    parser.add_argument("--table", type=Path, default=Path(__file__).with_name("understanding.tsv"))
    for flag in ("--spoken", "--no-embedding", "--misses"):
        parser.add_argument(flag, action="store_true")
    options = parser.parse_args()
    with options.table.open(newline="", encoding="utf-8") as file:
        table = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    for code in options.languages:
        interpreter = Interpreter(language := ENGLISH.called(code))
        if not options.no_embedding:
            (interpreter := BetterInterpreter(language, None)).get_ready(False, print)
        count, times = Counter(), []
        for place, row in enumerate(each for each in table if each["language"] == code):
            began = time.perf_counter()
            kind, names = outcome(spoken if options.spoken else typed, interpreter, row, place)
            times.append(time.perf_counter() - began)
            count[kind] += 1
            if options.misses and kind not in ("at once", "aside"):
                print(kind, *row.values(), *names, sep="\t")
        asides = count["aside"] + count["aside obeyed"]
        meant, slowest = count.total() - asides, 1000 * sorted(times)[len(times) * 19 // 20]
        at_once, asked, wrong = (count[kind] / meant for kind in ("at once", "asked", "wrong"))
        print(
            f"{code}: {at_once + asked:.0%} understood, {at_once:.0%} at once, {wrong:.1%} wrong of {meant};",
            f"{count['aside obeyed']} of {asides} asides obeyed; 19 in 20 within {slowest:.0f} ms",
        )


if __name__ == "__main__":
    main()
