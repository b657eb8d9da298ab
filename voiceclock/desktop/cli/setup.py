"""Fetches and prepares the models now, so that later play needs no network."""

from ...dialogue.intents import Context
from ...hearing.meaning import embedding_files
from ...hearing.recognisers import own_model
from ...hearing.whisper import model as speech_model
from ...languages.language import Language
from ...notices import News, Trouble
from ...player.settings import Settings
from ..output import note, show
from ..speech import natural_voices
from .computer import describe, open_home, worded
from .options import Options, Refusal


def run(options: Options, language: Language) -> int:
    tell, warn = worded(language, show), worded(language, note)
    home = open_home(options, warn)
    computer = describe(options, language, home)
    asked_for = natural_voices.find(options.voice or (home.profile.settings.read() or Settings()).voice)
    if options.voice and not asked_for:
        names = " or ".join(natural_voices.VOICES)
        raise Refusal(language.words("refusal.not_natural", name=repr(options.voice), names=names))
    if options.voice and not natural_voices.installed():
        raise Refusal(language.words("notice", notice=News.NATURAL_NOT_INSTALLED()))
    try:
        folder = own_model(computer.model_folder, warn) or speech_model.prepare(options.offline, tell)
        if language.grammar(Context.PLAY).larger_model and not computer.model_folder:
            folder = speech_model.prepare(options.offline, tell, speech_model.LARGER)
    except Trouble as trouble:
        warn(trouble.notice)
        return 1
    show(language.words("printed.model_in", folder=folder))
    try:
        show(
            language.words(
                "printed.meaning_in",
                folder=embedding_files.prepare(computer.model_folder, options.offline, tell),
            )
        )
    except Trouble as trouble:  # the game can be played without it
        warn(trouble.notice)
    if natural_voices.installed():
        voice = asked_for or natural_voices.DEFAULT
        try:
            natural_voices.fetch(voice, tell, options.offline)
        except Trouble as trouble:
            warn(trouble.notice)
            return 1 if asked_for else 0
        tell(News.VOICE_READY(name=voice))
    return 0
