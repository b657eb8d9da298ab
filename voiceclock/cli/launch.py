"""Chooses the language, reads the options and runs the subcommand."""

from importlib import import_module

from ..languages.en import ENGLISH
from ..system.output import note
from .options import Refusal, parse


def launch() -> int:
    try:
        options = parse(ENGLISH)
        status: int = import_module(f"{__package__}.{options.subcommand}").run(options, ENGLISH)
    except Refusal as refusal:
        note(f"voiceclock: {' '.join(str(refusal).splitlines())}")
        return 2
    except KeyboardInterrupt:
        return 130
    return status
