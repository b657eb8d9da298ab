"""Chooses the language, reads the options and runs the subcommand."""

from importlib import import_module

from ... import languages
from ...languages.language import Language
from ...player.settings import FIRST_LANGUAGE
from ..output import note
from .options import Refusal, parse


def launch() -> int:
    language = Language(languages.FOLDER / FIRST_LANGUAGE)
    try:
        options = parse(language)
        language = language.called(options.language or FIRST_LANGUAGE)
        status: int = import_module(f"{__package__}.{options.subcommand}").run(options, language)
    except Refusal as refusal:
        note(f"voiceclock: {' '.join(str(refusal).splitlines())}")
        return 2
    except KeyboardInterrupt:
        return 130
    return status
