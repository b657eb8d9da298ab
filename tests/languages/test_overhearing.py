import re

from voiceclock.languages.grammar import letters

from ..support.english import grammar_for
from ..support.script import announcements


def test_no_clause_that_the_game_says_is_a_command():
    """A screen reader pauses at each mark, and its echo cannot be cancelled."""
    clauses = {clause for line in announcements() for clause in re.split(r"[.,!?:] ", line)}
    assert len(clauses) > 200
    assert [clause for clause in clauses if grammar_for("offer").command(letters(clause))] == []
