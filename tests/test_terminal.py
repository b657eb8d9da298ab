"""A real pseudo-terminal."""

import os
import re
import signal
import threading
from contextlib import contextmanager, suppress

import pytest

from .support.player import say
from .support.program import Running, until
from .support.room import Room

pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")


@contextmanager
def at_a_terminal(*words, env=None):
    ours, theirs = pty.openpty()
    found, screen = termios.tcgetattr(theirs), bytearray()

    def watch():
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                screen.extend(chunk)

    threading.Thread(target=watch, daemon=True).start()
    with Running(
        *words, stdin=theirs, stdout=theirs, stderr=theirs, env=env or {"ALSA_CONFIG_PATH": os.devnull}
    ) as game:
        game.wait_for("ready")
        game.press = lambda keys: os.write(ours, keys.encode())
        game.shows = lambda words: until(lambda: words in screen.decode(), describe=screen.decode)
        game.restore_terminal = lambda: termios.tcsetattr(theirs, termios.TCSANOW, found)
        yield game
        game.process.wait(30)
        assert termios.tcgetattr(theirs) == found
    os.close(theirs)
    os.close(ours)
    assert not re.search(r"[^ -~\r\n\b]", screen.decode())


def test_a_whole_game_by_single_keys(loss):
    with at_a_terminal("--no-mic", "--deck", loss, "--rate", "450") as game:
        game.shows("Press Space to flip")
        for count, key in enumerate([" ", "S", "r", "h", "\x1b[D", "\x1b", "7"], 1):
            game.press(key)
            game.wait_for("command", count)
        names = [event["name"] for event in game.events("command", source="key")]
        assert names == ["flip", "status", "repeat", "help", "back", "stop", "pile 7"]
        game.press("\rkingz\x7fs\r")
        game.wait_for("command", name="kings", source="typed")
        game.press(" " * 10)
        game.shows("Would you like to play again?")
        game.wait_until_quiet()
        game.press(" ")
        game.shows("The cards are dealt.")
        game.press("q")
    assert game.process.returncode == 0


def test_ctrl_c_and_a_signal_leave_the_terminal_as_it_was():
    with at_a_terminal("--no-mic") as game:
        game.press("\x03")
        game.shows("Goodbye")
    with at_a_terminal("--no-mic") as game:
        game.process.send_signal(signal.SIGTERM)
        game.shows("Goodbye")


def test_text_play_takes_lines_and_space(loss):
    with at_a_terminal("--text", "--deck", loss) as game:
        game.press(" all piles\ra\r")
        game.wait_for("flip", 2)
        game.press("\x1b")
        game.shows("I have paused auto-play until")
        assert [event["name"] for event in game.events("command")] == ["flip", "all piles", "auto", "stop"]
        game.press("\x04")


@pytest.mark.slow
def test_a_russian_or_hebrew_keyboard_can_reach_help_and_leave():
    with at_a_terminal("--no-mic") as game:
        game.press("Ы\u05d9")
        game.shows("F1 is for help, and F4 is to leave.")
        game.press("\x1bOP\x1bOS")
        game.wait_for("command", 3)
        assert [event["name"] for event in game.events("command")] == ["status", "help", "quit"]


@pytest.mark.slow
def test_keys_act_at_once_after_the_game_was_stopped_and_brought_back():
    with at_a_terminal("--no-mic") as game:
        game.process.send_signal(signal.SIGSTOP)
        game.restore_terminal()  # as a shell does
        game.process.send_signal(signal.SIGCONT)
        game.press("q")
        game.wait_for("command", name="quit")


@pytest.mark.live
@pytest.mark.slow
def test_from_an_empty_home_to_a_first_card_by_keys_and_the_next_start_asks_who():
    with at_a_terminal() as game:
        for question, keys in [
            ("natural voice", "n"),
            ("name?", "\rAda\r"),
            ("a child", "n"),
            ("large print", "n"),
            ("good speed", "y"),
            ("an icon", "n"),
        ]:
            game.shows(question)
            game.press(keys)
        game.shows("That is everything.")
        game.press(" ")
        game.wait_for("flip")
        game.press("\rnew player\r\rBen\ry")
        game.shows("Hello, Ben.")
        game.press("q")
    with at_a_terminal() as game:
        game.shows("Who is playing? Number 1 is Ada. Number 2 is Ben.")
        game.press("1")
        game.shows("Welcome back.")
        game.press("q")


@pytest.mark.usefixtures("pulseaudio", "model")
@pytest.mark.live
@pytest.mark.slow
def test_from_an_empty_home_to_a_first_card_by_voice():
    with Room(echo=True) as room, at_a_terminal(env=room.env) as game:
        game.wait_until_listening()
        no, flip = ("No, thanks.", "no"), ("Next card.", "flip")
        for words, meant in (
            no,
            ("My name is Robert.", "name"),
            no,
            no,
            ("Yes, please.", "yes"),
            flip,
            no,
            flip,
        ):
            say(room, game, words, meant)
            game.wait_until_quiet()
        game.shows("Hello, Robert.")
        assert len(game.events("flip")) == 1
        game.press("\x03")
