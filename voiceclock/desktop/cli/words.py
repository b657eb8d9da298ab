"""Lists, teaches and removes a player's own words."""

from collections.abc import Sequence
from pathlib import Path

from ...dialogue.commands import TEACHABLE
from ...dialogue.events import Verdict
from ...dialogue.intents import Context, Intent
from ...languages.language import Language
from ...notices import News, Trouble
from ...player.word_file import WordFile
from ...storage.home import Home
from ..output import note, show
from .computer import describe, open_home, worded
from .options import Options, Refusal

MOST_TAKES = 10


def run(options: Options, language: Language) -> int:
    home = open_home(options, worded(language, note))
    if options.forget:
        _forget(options.forget, language, home)
    if options.add:
        _add(_teachable(options.add[0], language), options.add[1:], options, language, home)
    show("\n".join((home.profile.words.read() or WordFile()).words) or language.words("printed.no_words"))
    return 0 if home.saved else 1


def _teachable(name: str, language: Language) -> Intent:
    if (intent := language.typed(name[:200], Context.HOUR)) and intent in TEACHABLE:
        return intent
    raise Refusal(language.words("refusal.not_teachable", name=name[:40]))


def _forget(name: str, language: Language, home: Home) -> None:
    taught = (home.profile.words.read() or WordFile()).words
    names = list(taught) if name.casefold() == "all" else [_teachable(name, language).name]
    if not taught.keys() >= set(names):
        raise Refusal(language.words("refusal.not_taught", name=names[0]))
    try:
        if set(names) == set(taught):
            home.profile.words.erase()
        else:
            home.profile.words.update(lambda stored: stored.without(*names))
            home.profile.words.delete_copies()
    except OSError as error:
        notice = News.WORDS_NOT_FORGOTTEN(reason=error.strerror)
        raise Refusal(language.words("notice", notice=notice)) from error


def _add(intent: Intent, files: Sequence[str], options: Options, language: Language, home: Home) -> None:
    from ...hearing.at_once import at_once
    from ...hearing.listener import Recorded, listen
    from ...hearing.listening import Listening
    from ...hearing.own_words.book import WordBook
    from ...hearing.own_words.templates import TAKES, take_of
    from ...hearing.recognisers import load_whisper, own_model
    from ...sound.sources import SoundFile

    if not TAKES <= len(files) <= MOST_TAKES:
        raise Refusal(language.words("refusal.too_few_takes"))
    tell, computer = worded(language, note), describe(options, language, home, remember=False)
    try:
        whisper = load_whisper(own_model(computer.model_folder, tell), options.offline, tell)
    except Trouble as trouble:
        raise Refusal(language.words("notice", notice=trouble.notice)) from trouble
    book = WordBook(home.profile.words.read() or WordFile(), home.profile.words.update)
    recording = Listening(language.grammar(Context.PLAY), recording=True)
    for name in files:
        try:
            heard = list(listen(SoundFile(Path(name)), lambda: recording))
        except Trouble as trouble:
            raise Refusal(language.words("refusal.sound", name=name, reason=trouble.notice)) from trouble
        said = [each.sound for each in heard if isinstance(each, Recorded)]
        if not 1 <= len(said) <= 2:  # A click or a breath may count as a second utterance.
            raise Refusal(language.words("refusal.no_word", name=name))
        verdict = book.consider(intent, at_once(take_of(max(said, key=len), whisper.states)))
        if verdict not in (Verdict.GOOD, Verdict.ENOUGH):
            raise Refusal(language.words("refusal.take", which=verdict, name=name))
    book.learn(intent)
