"""Lists the voices, one a line."""

from contextlib import closing

from ...languages.language import Language
from ...system.worker import WorkerFailed
from ..output import note, show
from ..speech import natural_voices
from ..speech.engines import PlainVoice, no_voice
from .options import Options


def run(options: Options, language: Language) -> int:
    names: tuple[str, ...] = ()
    with closing(PlainVoice(language.voices)) as engine:
        try:
            names = engine.names()
        except WorkerFailed as error:
            note(language.words("notice", notice=no_voice(error)))
    for name in names:
        show(name)
    for name, voice in natural_voices.VOICES.items():
        need = (
            "ready"
            if name in natural_voices.at_hand()
            else "download"
            if natural_voices.installed()
            else "extra"
        )
        show(language.words("printed.voice", which=need, name=name, megabytes=voice.megabytes))
    return 0 if names else 1
