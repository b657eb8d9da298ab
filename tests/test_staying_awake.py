import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from voiceclock.desktop.system import awake

from .support.program import until


def keeper(monkeypatch, mode="running", works=True):
    changes = []

    @contextmanager
    def hold(on_fail):
        changes.append("awake")
        yield SimpleNamespace(active=works)
        changes.append("may sleep")

    monkeypatch.setitem(sys.modules, "wakepy", SimpleNamespace(keep=SimpleNamespace(**{mode: hold})))
    return awake.Awake(lambda: changes.append("warned"), lambda: changes.append("refused"), 0.05), changes


@pytest.mark.parametrize(("page_shown", "mode"), [(False, "running"), (True, "presenting")])
def test_the_computer_is_let_go_a_while_after_activity_with_a_warning(monkeypatch, page_shown, mode):
    held, changes = keeper(monkeypatch, mode)
    held.display_too = page_shown
    for times in (1, 2):
        held.activity()
        until(lambda times=times: changes == ["awake", "warned", "may sleep"] * times)


def test_a_computer_that_cannot_be_held_is_never_promised(monkeypatch):
    held, changes = keeper(monkeypatch, works=False)
    held.for_good = True
    held.activity()
    until(lambda: changes == ["awake", "refused"])
    held.for_good = False
    until(lambda: changes == ["awake", "refused", "may sleep"])
