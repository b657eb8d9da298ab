"""The sticker book."""

from dataclasses import replace

from ...player.records import ANIMALS
from ..state import Passage
from ..turn import Turn

IN_A_BREATH = 8


def award(turn: Turn) -> str:
    """The words for this lesson's sticker, before it is recorded."""
    records = turn.state.records
    had = records.stickers - (turn.sitting.id in records.latest_games)  # a real game can end twice
    words = turn.words("stickers.new", which=had > 0, animal=had)
    return words if turn.state.bookmark.earns_a_sticker else ""


def read_the_book(turn: Turn) -> None:
    have = turn.state.records.stickers
    animals = list(range(min(have, ANIMALS)))
    pages = [
        turn.words("stickers.page", which=start > 0, animals=animals[start : start + IN_A_BREATH])
        for start in range(0, len(animals), IN_A_BREATH)
    ]
    coming = f"{turn.words('stickers.next', animal=have)} {turn.open_question()}".strip()
    turn.say(turn.pause(), turn.words("stickers.count", count=have), *pages[:1])
    turn.told = replace(turn.told, rest=tuple(map(Passage, [*pages[1:], coming])))
