"""The people who play on this computer."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

LONGEST_NAME = 100


class Player(NamedTuple):
    folder: str
    name: str = ""  # empty for the first player, until they give one


FIRST_PLAYER = Player("default")


@dataclass(frozen=True)
class Household:
    player: Player = FIRST_PLAYER
    everyone: tuple[Player, ...] = ()
    own_words: tuple[str, ...] = ()  # the names of this player's taught commands

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.everyone]


def is_a_name(name: str) -> bool:
    return 0 < len(name.strip()) <= LONGEST_NAME and all(unicodedata.category(each) != "Cc" for each in name)


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()
