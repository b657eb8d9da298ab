"""Lines are asked for by name, so these tests stand in for the type checker."""

import ast
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import voiceclock
from voiceclock.languages.en import ENGLISH
from voiceclock.notices import News

from ..support.english import worded

CALLS = [
    node
    for file in Path(voiceclock.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(file.read_bytes()))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
]


def test_every_line_that_the_code_names_exists():
    wording = ENGLISH.wording
    names = {
        call.args[0].value
        for call in CALLS
        if call.func.attr == "words" and isinstance(call.args[0], ast.Constant)
    }
    assert len(names) > 50
    for name in names - wording.sentences.keys():
        assert reduce(getitem, name.split("."), wording.lines)


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_every_notice_can_be_worded_from_what_its_sender_gives(platform, monkeypatch):
    monkeypatch.setattr(ENGLISH.wording, "platform", platform)
    assert set(ENGLISH.wording.lines["news"]) == set(News)
    sent = [call for call in CALLS if ast.unparse(call.func.value) == "News"]
    assert len(sent) > 30
    for call in sent:
        assert worded(News[call.func.attr](**{detail.arg: "disk" for detail in call.keywords}))
