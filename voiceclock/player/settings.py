"""How a player likes the game to sound and look."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Literal, NamedTuple, TypedDict

Verbosity = Literal["brief", "normal", "teaching"]
Theme = Literal["system", "light", "dark", "yellow"]

FIRST_LANGUAGE = "en"
VERBOSITIES: tuple[Verbosity, ...] = ("brief", "normal", "teaching")
# Each step is at least an eighth, and also moves Windows's coarse rate scale.
RATES = (80, 95, 110, 130, 150, 175, 200, 230, 260, 300, 345, 395, 450)
VOLUMES = (1, 2, 3, 4, 5, 6, 7, 8)
SIZES = (1, 2, 3, 4, 5)
PAUSES = (0.0, 0.3, 0.6, 1.0, 1.5, 2.0, 3.0, 5.0)
SOUND_SETTINGS = ("rate", "volume", "verbosity", "pause", "sounds", "mono", "voice")


class Level(StrEnum):
    HOURS = auto()
    CARDS = auto()
    OWN = auto()  # whichever the child has reached


class Choices(NamedTuple):
    """What makes a game kinder. An option, a setting and a wish for one game are each one of these."""

    short: bool | None = None  # None leaves it to whatever lies underneath
    lucky: bool = False
    second_chance: bool = False

    def over(self, usual: "Choices") -> "Choices":
        short = usual.short if self.short is None else self.short
        return Choices(short, self.lucky or usual.lucky, self.second_chance or usual.second_chance)


@dataclass(frozen=True)
class Settings:
    rate: int = 175
    volume: int = 6
    verbosity: Verbosity = "normal"
    pause: float = 0.6
    voice: str = ""
    sounds: bool = True
    mono: bool = False
    theme: Theme = "system"
    size: int = 2  # of the page's writing and card
    four_colours: bool = False
    one_card: bool = False
    short: bool = False
    unhurried: bool = False
    screen: bool = False
    learn: Level | None = None
    winnable: bool = False
    second_chance: bool = False
    stay_awake: bool = False
    one_switch: bool = False
    language: str = FIRST_LANGUAGE
    other_voices: dict[str, str] = field(default_factory=dict)  # those chosen in other languages

    def in_language(self, code: str) -> "Settings":
        voices = self.other_voices | {self.language: self.voice}
        voice = voices.pop(code, "")
        return replace(self, language=code, voice=voice, other_voices={k: v for k, v in voices.items() if v})

    def changed(self, changes: "Changes", code: str) -> "Settings":
        """By a game that is speaking that language, which for a script may not be the player's."""
        return replace(self.in_language(code), **changes).in_language(changes.get("language", self.language))

    @property
    def choices(self) -> Choices:
        return Choices(self.short, self.winnable, self.second_chance)

    def __post_init__(self) -> None:
        for name, steps in (("rate", RATES), ("volume", VOLUMES), ("pause", PAUSES), ("size", SIZES)):
            if not steps[0] <= getattr(self, name) <= steps[-1]:
                raise ValueError(f"{name} must be from {steps[0]:g} to {steps[-1]:g}")


class Changes(TypedDict, total=False):
    """Some of `Settings`. mypy holds the two together, wherever these are applied."""

    rate: int
    volume: int
    verbosity: Verbosity
    pause: float
    voice: str
    sounds: bool
    mono: bool
    theme: Theme
    size: int
    four_colours: bool
    one_card: bool
    short: bool
    unhurried: bool
    screen: bool
    learn: Level | None
    winnable: bool
    second_chance: bool
    stay_awake: bool
    one_switch: bool
    language: str
