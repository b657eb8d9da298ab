"""Scores a line by its sense, so that words which no example holds are understood too."""

from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from ...dialogue.intents import Context
from ...sound.samples import Samples
from ..sessions import open_session
from .embedding_files import MINI_LM


class Embedding:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        words, network = (folder / name for name in MINI_LM.files)
        self._session = open_session(network)
        tokenizer = Tokenizer.from_str(words.read_text("utf-8"))
        tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        self._heads: dict[Path, dict[str, Samples]] = {}

    def of(self, text: str) -> Samples:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Samples = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def scores(self, text: str, file: Path, situation: Context) -> list[float]:
        """`file` holds a network of one hidden layer, with the same labels as the word weights."""
        if file not in self._heads:
            self._heads[file] = {name: each.astype(np.float32) for name, each in load_file(file).items()}
        head = self._heads[file]
        hidden = np.maximum(self.of(text) @ head["in"] + head[situation], 0)
        return list(map(float, hidden @ head["out"]))
