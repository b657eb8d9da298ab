"""The things that can be played. Outside this folder, nothing asks which of them it is."""

from . import challenge, commands, lesson, patience, points, real_cards, real_cards_lesson, real_mending
from .arriving import follow_settings, no_more_points, remind, sit_down
from .lesson.level import start_at_age

__all__ = ["KINDS", "ROWS", "follow_settings", "no_more_points", "remind", "sit_down", "start_at_age"]

# To add an activity, add its module here. Each has a `KIND`, and the `ROWS` of its own commands.
_ACTIVITIES = (patience, lesson, challenge, points, real_cards, real_cards_lesson)

KINDS = {each.KIND.name: each.KIND for each in _ACTIVITIES}
ROWS = (*commands.ROWS, *real_mending.ROWS, *(row for each in _ACTIVITIES for row in each.ROWS))
