"""The options that describe the computer, and so are remembered."""

from argparse import Namespace
from pathlib import Path

from ..options import Refusal
from ..storage import Computer, Storage


def describe(options: Namespace, storage: Storage, remember: bool = True) -> Computer:
    computer = storage.computer.read() or Computer()
    for name in ("model", "microphone", "speaker", "screen_reader"):
        value = getattr(options, name)
        if value is None:
            continue
        if isinstance(value, str) and value.casefold() in ("", "default"):
            value = ""
        elif name == "model":
            value = str(_model_folder(value))
        setattr(computer, name, value)
        if remember:
            storage.change(name, value)
    return computer


def _model_folder(name: str) -> Path:
    from ..hearing import models

    try:
        folder = Path(name).expanduser().absolute()
        models.prepare_own(folder)
    except models.BadFolder as error:
        raise Refusal(f"cannot use --model, because {error}") from error
    except (OSError, RuntimeError) as error:  # such as the home of a user who does not exist
        raise Refusal(f"cannot use --model, because the folder {name} cannot be reached") from error
    return folder
