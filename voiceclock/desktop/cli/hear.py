"""Passes sound files through the listening path, and prints the commands heard in each."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path

from ...dialogue.commands import can_be_asked_about
from ...dialogue.events import Command, Ear, Unsure
from ...dialogue.intents import each_of
from ...hearing.listener import listen
from ...hearing.listening import Listening
from ...hearing.meaning.better_interpreter import BetterInterpreter
from ...hearing.own_words.book import WordBook
from ...hearing.recognisers import learn_language, load_sphinx, load_whisper, own_model
from ...languages.language import Language
from ...notices import Trouble
from ...player.word_file import WordFile
from ...sound.sources import SoundFile
from ..output import note, show
from .computer import describe, open_home, worded
from .options import Options, Refusal


def run(options: Options, language: Language) -> int:
    tell = worded(language, note)
    home = open_home(options, tell)
    computer = describe(options, language, home, remember=False)
    try:
        if options.recogniser == Ear.SPHINX:
            recogniser = load_sphinx()
        else:
            recogniser = load_whisper(own_model(computer.model_folder, tell), options.offline, tell)
        learn_language(recogniser, language.grammar(options.context), options.offline, tell)
    except Trouble as trouble:
        raise Refusal(language.words("notice", notice=trouble.notice)) from trouble
    free_words = BetterInterpreter(language, computer.model_folder)
    if recogniser.ear == Ear.WHISPER:
        free_words.get_ready(options.offline, tell)
    own = WordBook(home.profile.words.read() or WordFile(), home.profile.words.update).own
    now = Listening(language.grammar(options.context), recogniser, free_words, own, options.unhurried)
    return report(options, language, lambda source: listen(source, lambda: now))


def report(options: Options, language: Language, heard_in: Callable[[SoundFile], Iterable[object]]) -> int:
    status = 0
    for name in options.files:
        line: dict[str, object] = {"file": name, "heard": [], "asked": []}
        try:
            heard = list(heard_in(SoundFile(Path(name))))
            line["heard"] = [
                part.name for each in heard if isinstance(each, Command) for part in each_of(each.intent)
            ]
            doubts = [each for each in heard if isinstance(each, Unsure)]
            line["asked"] = [
                part.name
                for each in doubts
                if each.nearly and can_be_asked_about(each.nearly, options.context, each.by_meaning)
                for part in each_of(each.nearly)
            ]
        except Trouble as trouble:
            line["error"] = language.words("refusal.sound", name=name, reason=trouble.notice)
            note(f"voiceclock: {line['error']}")
            status = 2
        show(json.dumps(line))
    return status
