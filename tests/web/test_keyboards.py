"""Other keyboards than QWERTY, in real Chromium."""

from .browsing import shown

ALT, CTRL, SHIFT = 1, 2, 8


def test_a_key_does_what_is_printed_on_it(browser, loss):
    presses = [
        ("[", "BracketLeft", CTRL, None),
        ("&", "Digit7", SHIFT, None),
        ("&", "Digit1", 0, "pile 1"),
        ("é", "Digit2", 0, "pile 2"),
        ("-", "Digit6", 0, "pile 6"),
        ("à", "Digit0", 0, "pile 10"),
        (")", "Minus", 0, "pile 11"),
        ("6", "Digit6", SHIFT, "pile 6"),
        ("-", "Minus", 0, "pile 11"),
        ("=", "Digit0", SHIFT, "pile 12"),
        ("[", "Digit5", CTRL | ALT, "say less"),
        ("]", "Minus", ALT | SHIFT, "say more"),
        ("[", "Digit5", 0, "say less"),
    ]
    meant = [name for *_, name in presses if name]
    with shown(browser, "--text", "--deck", loss) as (game, page):
        page.keyboard.press("Space")
        game.wait_for("flip")
        keyboard = page.context.new_cdp_session(page)
        for key, code, modifiers, _ in presses:
            for kind in ("keyDown", "keyUp"):
                keyboard.send(
                    "Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, "modifiers": modifiers}
                )
        game.wait_for("command", 1 + len(meant))
        assert [event["name"] for event in game.events("command")] == ["flip", *meant]
