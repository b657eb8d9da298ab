"""What each key does."""

from collections.abc import Mapping
from typing import Any

from ..dialogue.commands import BY_NAME
from ..dialogue.intents import Intent


class Keyboard:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.keys = {key: BY_NAME[name] for key, name in data["keys"].items()}
        # Keys of other layouts do what the Latin letter on them does.
        self.other_keys: dict[str, str] = {
            key: latin for rows in data["layouts"].values() for key, latin in zip(*rows, strict=True)
        }

    def intent(self, key: str) -> Intent | None:
        return self.keys.get(self.other_keys.get(key, key))
