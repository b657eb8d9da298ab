"""What a voice that may not be local is given."""

from string import Formatter

import polib
import pytest

from voiceclock import languages
from voiceclock.languages.language import Language
from voiceclock.languages.naming import PERSONAL, named, nameless
from voiceclock.notices import News


def speaking(code, both_ways):
    first = Language(languages.FOLDER / "en")
    first.wording.both_ways = both_ways
    return first.called(code)


@pytest.mark.parametrize("code", languages.names())
@pytest.mark.parametrize("name", ["Zed", "Zed\ufdd1Zed\ufdd2Zed\ufdd0Zed", "Zed. {name}"])
def test_no_line_gives_a_name_away(code, name):
    details = dict.fromkeys(("name", "given", "old", "guest"), name) | {
        "number": 2,
        "names": [name, name],
        "games": 3,
    }
    lines = [
        "hello",
        "who.choice",
        "who.add",
        "who.rename",
        "who.remove",
        "who.are_you",
        "who.replace",
        "who.taken",
        "copy.same_player.True",
        "news.copy_added",
    ]
    for line, given in [
        *((each, details) for each in lines),
        ("notice", {"notice": News.PLAYER_REMOVED(name=name)}),
    ]:
        both, plain = (speaking(code, each).words(line, **given) for each in (True, False))
        assert "Zed" not in nameless(both)
        assert named(both) == plain or not name.isprintable()


@pytest.mark.parametrize("code", languages.names())
def test_whatever_is_worded_as_a_player_is_personal(code):
    catalogue = polib.pofile(str(languages.FOLDER / code / "messages.po"))
    templates = [text for each in catalogue for text in (each.msgstr, *each.msgstr_plural.values())]
    fields = {
        name
        for text in templates
        for _, name, form, _ in Formatter().parse(text)
        if form in ("player", "Player")
    }
    assert fields and fields <= PERSONAL
