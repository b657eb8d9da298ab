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
        self._number_rows: dict[str, dict[str, str]] = {
            code: dict(zip(*rows, strict=True)) for code, rows in data["number_rows"].items()
        }

    def printed_on(self, character: str, language: str) -> str:
        """The digit on the key that types this in a terminal, if it has one."""
        return self._number_rows.get(language, {}).get(character, character)

    def intent(self, key: str) -> Intent | None:
        return self.keys.get(self.other_keys.get(key, key))
