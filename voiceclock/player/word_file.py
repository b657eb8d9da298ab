"""A player's own words as they are stored: what the model made of them, and no sound."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class WordFile:
    model: str = ""  # another model's states would mean nothing to this one
    # For each command's name: its takes, each as copies, each as rows of 16-bit floats.
    words: dict[str, list[list[bytes]]] = field(default_factory=dict)

    def without(self, *names: str) -> "WordFile":
        return WordFile(self.model, {name: takes for name, takes in self.words.items() if name not in names})
