"""How a player likes the game to sound and look."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

Verbosity = Literal["brief", "normal", "teaching"]
Theme = Literal["system", "light", "dark", "yellow"]

VERBOSITIES: tuple[Verbosity, ...] = ("brief", "normal", "teaching")
# Each step is at least an eighth, and also moves Windows's coarse rate scale.
RATES = (80, 95, 110, 130, 150, 175, 200, 230, 260, 300, 345, 395, 450)
VOLUMES = (1, 2, 3, 4, 5, 6, 7, 8)
PAUSES = (0.0, 0.3, 0.6, 1.0, 1.5, 2.0, 3.0, 5.0)
SOUND_SETTINGS = ("rate", "volume", "verbosity", "pause", "sounds", "mono", "voice")


class Level(StrEnum):
    HOURS = auto()
    CARDS = auto()
    OWN = auto()  # whichever the child has reached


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
    four_colours: bool = False
    one_card: bool = False
    short: bool = False
    unhurried: bool = False
    screen: bool = False
    learn: Level | None = None
    winnable: bool = False
    second_chance: bool = False

    def __post_init__(self) -> None:
        for name, steps in (("rate", RATES), ("volume", VOLUMES), ("pause", PAUSES)):
            if not steps[0] <= getattr(self, name) <= steps[-1]:
                raise ValueError(f"{name} must be from {steps[0]:g} to {steps[-1]:g}")
