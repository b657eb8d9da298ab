"""Keeps the embedding model ready in the cache folder."""

from pathlib import Path
from typing import TYPE_CHECKING

from ...notices import News, Tell, Trouble
from ...system import folders, visual_cpp
from ...system.download import Published, fetch

if TYPE_CHECKING:
    from .embedding import Embedding

MINI_LM = Published(
    News.MEANING_MODEL(),
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    {
        "tokenizer.json": "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        "onnx/model_quantized.onnx": "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
    megabytes=24,
)
FOLDER = "meaning"


def usual_folder() -> Path:
    return folders.cache() / FOLDER


def at_hand(own: Path | None) -> Path | None:
    """A folder copied by hand may hold it, or lie beside it as it does in the cache."""
    beside = (own / FOLDER, own.parent / FOLDER) if own else ()
    return next(filter(MINI_LM.whole_in, (*beside, usual_folder())), None)


def prepare(own: Path | None, offline: bool, tell: Tell) -> Path:
    return at_hand(own) or fetch(MINI_LM, usual_folder(), offline, tell)


def load(folder: Path) -> "Embedding":
    visual_cpp.require()
    try:
        from .embedding import Embedding

        return Embedding(folder)
    except Exception as error:  # the runtime's errors have no common kind
        raise Trouble(News.MEANING_FAILED(reason=str(error)[:100])) from error
