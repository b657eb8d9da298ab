"""Passes sound files through the listening path, and prints the commands heard in each."""

import json
from pathlib import Path

from ..dialogue.events import Ear
from ..dialogue.guessing import can_be_asked_about
from ..hearing.listener import Listener
from ..hearing.looking import Looker
from ..hearing.patience import UNHURRIED, USUAL
from ..hearing.recognisers import load_sphinx, load_whisper, own_model, ready_meaning
from ..hearing.second_tier import SecondTier
from ..hearing.word_book import WordBook
from ..languages.language import Language
from ..notices import Trouble
from ..player.word_file import WordFile
from ..sound.sources import SoundFile
from ..storage.profile import Storage
from ..system import folders
from ..system.output import note, show
from .computer import describe, worded
from .options import Options, Refusal


def run(options: Options, language: Language) -> int:
    tell = worded(language, note)
    storage = Storage(folders.home(), options.profile, tell)
    computer = describe(options, language, storage, remember=False)
    try:
        if options.recogniser == Ear.SPHINX:
            recogniser = load_sphinx()
        else:
            recogniser = load_whisper(own_model(computer.model_folder, tell), options.offline, tell)
    except Trouble as trouble:
        raise Refusal(language.words("notice", notice=trouble.notice)) from trouble
    second_tier = SecondTier(language, computer.model_folder)
    if recogniser.ear == Ear.WHISPER:
        ready_meaning(second_tier, computer.model_folder, options.offline, tell)
    own = WordBook(storage.words.read() or WordFile(), storage.words.update).own
    listener = Listener(Looker(recogniser, language.grammar(options.context), second_tier, own))
    listener.patience = UNHURRIED if options.unhurried else USUAL
    status = 0
    for name in options.files:
        line: dict[str, object] = {"file": name, "heard": [], "asked": []}
        try:
            heard = list(listener.listen(SoundFile(Path(name))))
            line["heard"] = [each.intent.name for each in heard if each.intent and each.is_command]
            doubts = [each.intent for each in heard if each.intent and not each.is_command]
            line["asked"] = [intent.name for intent in doubts if can_be_asked_about(intent, options.context)]
        except Trouble as trouble:
            line["error"] = language.words("refusal.sound", name=name, reason=trouble.notice)
            note(f"voiceclock: {line['error']}")
            status = 2
        show(json.dumps(line))
    return status
