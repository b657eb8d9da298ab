"""What every subcommand needs: the player's files, and the options that describe the computer."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...languages.language import Language
from ...notices import News, Notice, Trouble
from ...storage.home import Computer, Home
from ...system import folders
from ..disk import Disk
from .options import Options, Refusal


def worded(language: Language, write: Callable[[str], None]) -> Callable[[Notice], None]:
    return lambda notice: write(language.words("notice", notice=notice))


def open_home(options: Options, tell: Callable[[Notice], None]) -> Home:
    return Home(Disk(folders.home()), tell, options.profile)


def describe(options: Options, language: Language, home: Home, remember: bool = True) -> Computer:
    given: dict[str, Any] = {}
    for name in ("model", "microphone", "speaker", "screen_reader"):
        value = getattr(options, name)
        if isinstance(value, str) and value.casefold() in ("", "default"):
            given[name] = ""
        elif value is not None:
            given[name] = _model_folder(value, language) if name == "model" else value
    computer = replace(home.computer.read() or Computer(), **given)
    if remember and given:
        home.computer.update(lambda stored: replace(stored, **given))
    return computer


def _model_folder(name: str, language: Language) -> str:
    from ...hearing.whisper.model import prepare_own

    try:
        folder = Path(name).expanduser().absolute()
        prepare_own(folder)
    # RuntimeError comes from "~name" when there is no such user.
    except (Trouble, OSError, RuntimeError) as error:
        reason = error.notice if isinstance(error, Trouble) else News.FOLDER_GONE(folder=name)
        raise Refusal(language.words("refusal.model", reason=reason)) from error
    return str(folder)
