"""The first visit."""

import pytest

from ..support.browser import expect
from .visiting import PHONE, Visit, device

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("reader", [False, True], ids=["the game speaks", "a screen reader speaks"])
def test_the_welcome_survives_a_reload_and_ends_on_the_card(browser, site, reader):
    with device(browser, PHONE) as tabs:
        visit = Visit(tabs, f"{site}?log", begin=False)
        game = visit.page.locator("#game")

        def enter():
            visit.page.get_by_role(
                "button", name="screen reader" if reader else "Play", exact=not reader
            ).tap(timeout=90_000)

        enter()
        expect(game).to_contain_text("What is the player's name?")
        visit.type("Ada")
        expect(game).to_contain_text("Is the player a child")
        visit.page.reload()
        enter()
        expect(game).to_contain_text("Is the player a child")
        visit.give("no")
        if not reader:
            expect(game).to_contain_text("a good speed")
            visit.give("yes")
        expect(game).to_contain_text("That is everything. Tap Flip to turn a card.")
        expect(visit.page.locator('#game [data-command="set up again"]:visible')).to_have_count(0)
        visit.tap("#flip")
        visit.wait_for("flip")
        assert not visit.errors
