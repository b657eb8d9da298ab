"""The kinds of question for a child, step by step."""

from ..question import Kind
from . import clock, names, thinking

LADDER: tuple[Kind, ...] = (
    *(names.SayName(), names.SuitShape(), names.Chimes(), names.PictureName(), thinking.Colour()),
    *(names.FindSuit(), names.FindRank(), names.FindCard()),
    *(names.WholeCard(), clock.SayBack(), clock.PictureHour(), names.SuitSound()),
    *(thinking.Neighbour(), thinking.Higher(), clock.WhichHour(), clock.WhereOnClock()),
    *(clock.OClock(), clock.HalfPast()),
    *(clock.QuarterPast(), clock.QuarterTo(), thinking.CardBefore()),
)
