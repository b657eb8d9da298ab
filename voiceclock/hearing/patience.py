"""How long the listener waits, in frames of 32 ms."""

from typing import NamedTuple


class Patience(NamedTuple):
    closing_pause: int  # words closer together than this belong to one utterance
    stretch: int  # how many times their usual length words may be
    least_pause: int  # before anything is obeyed


USUAL = Patience(closing_pause=16, stretch=1, least_pause=0)
UNHURRIED = Patience(closing_pause=38, stretch=3, least_pause=38)
