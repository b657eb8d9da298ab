from tools.training.script import clauses
from voiceclock.dialogue.events import Typed
from voiceclock.dialogue.intents import Context

from ..support.english import typed


def test_no_clause_that_the_game_says_is_a_command_in_either_tier(free_words):
    """A screen reader's echo cannot be cancelled."""
    said = sorted(clauses())
    assert len(said) > 300
    assert [clause for clause in said if typed(clause)] == []
    assert [clause for clause in said if free_words.typed(Typed(clause), Context.OFFER).sure] == []
