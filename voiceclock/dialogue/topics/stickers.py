"""The sticker book."""

from dataclasses import replace

from ...player.records import ANIMALS
from ..lines import joined
from ..state import Passage
from ..turn import Turn

IN_A_BREATH = 8


def read_the_book(turn: Turn) -> None:
    have = turn.state.records.stickers
    animals = list(range(min(have, ANIMALS)))
    pages = [
        turn.words("stickers.page", which=start > 0, animals=animals[start : start + IN_A_BREATH])
        for start in range(0, len(animals), IN_A_BREATH)
    ]
    coming = joined(turn.words("sticker_clue", have=have, aloud=True), turn.open_question())
    turn.say(turn.pause(), turn.words("stickers.count", count=have), *pages[:1])
    turn.told = replace(turn.told, passages=tuple(map(Passage, [*pages[1:], coming])))
