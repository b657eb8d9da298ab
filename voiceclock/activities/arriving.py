"""What a player finds on the table when they sit down."""

from ..dialogue.turn import Turn
from .changing import Plan, Why, begin
from .dealing import AS_USUAL, deal_is_chosen
from .playing import Playing


def sit_down(turn: Turn) -> None:
    state, turn.to_a_king = turn.state, False
    turn.activity = last = state.activity if isinstance(state.activity, Playing) else Playing()
    if deal_is_chosen(state) or not last.worth_keeping:
        kind = last.follows(Why.NEW_VISIT, state)
        begin(turn, Plan(kind, AS_USUAL, kind.reminder, quietly=not kind.asked_for))
        return
    kind = last.follows(Why.TEACH_ME if state.dealer.learn else Why.LESSONS_ON_OR_OFF, state)
    if state.lessons_at and kind is not type(last) and kind.can_take_over(last):
        begin(turn, Plan(kind, quietly=True))
    Playing.at(turn).resume(turn)
    if state.dealer.choices.lucky:
        turn.mention(turn.words("unfinished_first.lucky"))
    elif state.dealer.choices.short and not last.game.is_short:
        turn.mention(turn.words("unfinished_first.short"))
    elif state.dealer.learn and not (state.settings.learn or last.for_a_child):
        turn.mention(turn.words("unfinished_first.lesson"))
    if turn.state.game.over:
        Playing.at(turn).end_or_offer(turn)


def remind(turn: Turn) -> None:
    Playing.at(turn).remind(turn)


def no_more_points(turn: Turn) -> None:
    Playing.at(turn).no_more_points(turn)


def follow_settings(turn: Turn, opening: str = "") -> None:
    """Lessons have been turned on or off. The game changes at once, so that a restart finds the right one."""
    now = Playing.at(turn)
    if (kind := now.follows(Why.LESSONS_ON_OR_OFF, turn.state)) is not type(now):
        begin(turn, Plan(kind, opening=opening or kind.reminder, quietly=True))
    elif opening:
        turn.mention(turn.words(opening))
