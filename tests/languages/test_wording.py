"""Lines are asked for by name, so these tests stand in for the type checker."""

import ast
from pathlib import Path

import polib
import pytest

import voiceclock
from tools.language import compiled
from voiceclock.languages.language import PASSAGES
from voiceclock.notices import News
from voiceclock.page.view import FIXED_WORDS

from ..support.english import ENGLISH, worded

LINES = {each.msgid for each in polib.pofile(str(ENGLISH.folder / "messages.po"))}
CALLS = [
    node
    for file in Path(voiceclock.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_bytes()))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
]


def test_every_line_that_the_code_names_exists():
    names = {
        call.args[0].value
        for call in CALLS
        if call.func.attr == "words" and isinstance(call.args[0], ast.Constant)
    }
    assert len(names) > 50
    page = [f"page.{word}" for word in FIXED_WORDS]
    with_variants = {name.rpartition(".")[0] for name in LINES}
    assert (names | set(page)) - LINES - with_variants - PASSAGES.keys() == set()


def test_what_is_compiled_is_up_to_date():
    for name, content in compiled(ENGLISH.folder).items():
        assert (ENGLISH.folder / name).read_bytes() == content, "run: python -m tools.language en"


@pytest.mark.parametrize(
    ("cards", "words"), [(0, "no cards"), (1, "one card"), (2, "two cards"), (14, "14 cards")]
)
def test_plurals_and_number_words(cards, words):
    assert ENGLISH.wording.fill("{n:cards}", {"n": cards}) == words


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_every_notice_can_be_worded_from_what_its_sender_gives(platform, monkeypatch):
    monkeypatch.setattr(ENGLISH.wording, "platform", platform)
    assert {name.split(".")[1] for name in LINES if name.startswith("news.")} == set(News)
    sent = [call for call in CALLS if ast.unparse(call.func.value) == "News"]
    assert len(sent) > 30
    for call in sent:
        assert worded(News[call.func.attr](**{detail.arg: "disk" for detail in call.keywords}))
