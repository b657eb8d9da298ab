"""The people who play on this computer."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

LONGEST_NAME = 100
_STROKES = str.maketrans("øłđħı", "oldhi")


class Player(NamedTuple):
    folder: str
    name: str = ""  # empty for the first player, until they give one
    number: int = 1  # theirs for as long as they play here


FIRST_PLAYER = Player("default")


@dataclass(frozen=True)
class Household:
    player: Player = FIRST_PLAYER
    everyone: tuple[Player, ...] = ()
    own_words: tuple[str, ...] = ()  # the names of this player's taught commands
    has_a_child: bool = False


def is_a_name(name: str) -> bool:
    return 0 < len(name.strip()) <= LONGEST_NAME and all(unicodedata.category(each) != "Cc" for each in name)


def folded(name: str) -> str:
    """Folders are named from this, so it must never change."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def _bare(name: str) -> str:
    letters = unicodedata.normalize("NFKD", folded(name)).translate(_STROKES)
    return re.sub(r"[\u0300-\u036f\u2010-\u2015\u2019\s'.,!?-]", "", letters)


def called(name: str, everyone: Iterable[Player]) -> list[Player]:
    """Case, accents and hyphens matter only where they alone tell two players apart."""
    alike = [each for each in everyone if each.name and _bare(each.name) == _bare(name)]
    exactly = [each for each in alike if folded(each.name) == folded(name)]
    return exactly or (alike if _bare(name) else [])


def nearest(name: str, everyone: Iterable[Player], likeness: float) -> Player | None:
    """Only ever someone to ask about."""
    names = {_bare(each.name): each for each in everyone if _bare(each.name)}
    return next((names[each] for each in difflib.get_close_matches(_bare(name), names, 1, likeness)), None)
