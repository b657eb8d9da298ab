"""The whole program through a real PulseAudio server, with speech that the tests synthesise."""

import numpy as np
import pytest
import soxr

from voiceclock.desktop.speech.synthesis import sentences

from .support.decks import deck_that_turns, written
from .support.player import say
from .support.program import Running, run
from .support.room import Room
from .support.speech import clap, scene, spoken, talk

pytestmark = [pytest.mark.usefixtures("pulseaudio", "model"), pytest.mark.live]


def test_a_whole_game_by_voice_through_a_loudspeaker(loss):
    with Room(echo=True) as room, Running("--deck", loss, "--rate", "260", env=room.env) as game:
        game.process.stdin.close()
        game.wait_until_listening()
        for words, meant in {
            "Next card.": "flip",
            "Help me.": "help",
            "Pile seven.": "pile 7",
            "Auto play.": "auto",
        }.items():
            say(room, game, words, meant)
            game.wait_until_quiet()
        game.wait_for("end", won=False, turned=11, seconds=60)
        game.wait_until_quiet()
        say(room, game, "Quit the game.", "quit")
        game.wait_until_quiet()
        say(room, game, "Yes.", "yes")
        assert game.process.wait(30) == 0
        assert game.heard() == ["flip", "help", "pile 7", "auto", "quit", "yes"]


@pytest.mark.slow
def test_talk_does_not_hold_up_auto_play_and_stop_cuts_in(win):
    with Room(echo=True) as room, Running("--deck", win, env=room.env) as game:
        game.wait_until_listening()
        game.type("auto")
        room.play(talk() / 3)
        said = [event["state"] for event in game.events("speech")]
        assert (game.heard(), said.count("cancelled")) == ([], 0)
        game.wait_for("flip", len(game.events("flip")) + 2)
        game.type("rules")
        say(room, game, "Stop.", "stop")
        assert game.heard() == ["stop"]
        assert (
            game.events("speech", state="cancelled")[-1]["t"] >= game.events("command", name="stop")[0]["t"]
        )


def test_three_oclock_sounds_on_the_right_and_a_screen_reader_silences_the_voice(win):
    with (
        Room() as room,
        Running("--deck", win, "--screen-reader", "--no-mic", "--rate", "450", env=room.env) as game,
    ):
        recording = room.record_loudspeaker()
        game.wait_until_quiet()
        assert not recording().any()
        game.type("flip\nflip")
        game.wait_for("flip", 2)
        game.wait_until_quiet()
        start = len(recording())
        game.type("flip")
        game.wait_for_words("Three o'clock")
        game.wait_until_quiet()
        sound = np.abs(recording()[start:])
    assert sound[:, 1].sum() > 5 * sound[:, 0].sum()
    assert (sound.max(axis=1) > 0.01).sum() < 0.1 * 16000


@pytest.mark.slow
def test_a_screen_reader_reading_the_game_aloud_sets_nothing_off(synthesiser, loss):
    with Room() as room, Running("--deck", loss, "--screen-reader", "--rate", "260", env=room.env) as game:
        game.wait_until_listening()
        read = 0
        for line in ("help", "flip", "stop", "faster", "new game"):
            game.type(line)
            game.wait_for("command", name=line)
            game.until(lambda read=read: len(game.output.splitlines()) > max(read, 1))
            lines = game.output.splitlines()
            voice = [synthesiser.render(each, "", 260) for each in sentences(" ".join(lines[read:]))]
            room.play(
                scene(*(part for each in voice for part in (soxr.resample(each, 48000, 16000) / 2, 0.4)), 0.6)
            )
            read = len(lines)
        assert game.heard() + game.events("doubt") == []
        say(room, game, "No, thanks.", "no")


@pytest.mark.slow
def test_a_clap_turns_a_card_and_the_games_own_voice_does_not(win):
    with Room(echo=True) as room, Running("--deck", win, "--any-sound", env=room.env) as game:
        game.wait_until_listening()
        for count in (1, 2):
            room.play(scene(1, clap(), 0.5))
            game.wait_for("flip", count)
            game.wait_until_quiet()
        room.play(scene(1.5))
        assert len(game.events("flip")) == 2


@pytest.mark.parametrize(
    ("code", "kind", "words", "meant"),
    [
        ("7H", "say_back", "It's seven o'clock.", "hour 7"),
        ("7H", "colour", "It is red.", "colour red"),
        ("4H", "chimes", "Number four.", "number 4"),
        ("7H", "where_on_clock", "On the left.", "side left"),
        ("7H", "half_past", "Half past seven.", "time 7:30"),
        ("7D", "suit_sound", "Diamonds.", "suit D"),
        ("7H", "suit_sound", "It's hearts.", "suit H"),
    ],
)
@pytest.mark.slow
def test_each_sort_of_answer_by_voice(at_start, tmp_path, code, kind, words, meant):
    at_start(f"""
import random, voiceclock.lessons.scheduler as scheduler
kind = next(each for each in scheduler.LADDER if each.name == {kind.replace("_", " ")!r})
scheduler._chance_for = lambda *_: random.Random(0)  # The recording must be the right answer.
scheduler.question_for = lambda deal, *_: kind.about(deal.game, random.Random(0))
""")
    (deck := tmp_path / "deck.txt").write_text(written(deck_that_turns(code)))
    with Room(echo=True) as room, Running("--learn", "--deck", deck, "--rate", "450", env=room.env) as game:
        game.wait_until_listening()
        game.type("flip")
        game.wait_for("question")
        game.wait_until_quiet()
        say(room, game, words, meant)
        game.wait_for("answer", right=True)


@pytest.mark.slow
def test_the_first_run_listens_with_sphinx_and_changes_to_whisper(sphinx, published, win, request):
    spoken("Next card.")  # before the cache is swapped for an empty one
    hub = request.getfixturevalue("hub")
    hub.folder = published
    hub.released.clear()
    with Room() as room, Running("--deck", win, "--rate", "350", env=room.env) as game:
        game.wait_for_words("I am downloading the speech model")
        game.wait_until_listening()
        say(room, game, "Next card.", "flip")
        hub.released.set()
        game.wait_for_words("The speech model is ready", seconds=90)
        game.wait_until_quiet()
        say(room, game, "Next card.", "flip")
        assert [event["listening"] for event in game.events("ready")] == [False, True]


def test_a_refusal_is_spoken():
    with Room() as room:
        recording = room.record_loudspeaker()
        assert run("--deck", "nowhere", "--rate", "300", env=room.env).returncode == 2
        assert np.abs(recording()).max() > 0.1


@pytest.mark.slow
def test_doctor():
    with Room(echo=True) as room:
        well = run("doctor", "--microphone", "headset", env=room.env)
    assert well.returncode == 0
    for finding in ("Microphone: Headset", "voice works", "microphone works", "off my echo", "model works"):
        assert finding in well.stdout
    ill = run("doctor", env={"ALSA_CONFIG_PATH": "/dev/null"})
    assert ill.returncode == 1
    assert "Plug one in" in ill.stdout


@pytest.mark.slow
def test_an_own_word_is_taught_by_voice_and_then_turns_a_card(win):
    with Room(echo=True) as room, Running("--deck", win, "--rate", "400", env=room.env) as game:
        game.wait_until_listening()
        game.type("learn my word for flip")
        game.wait_for_words("Say your word for flip")
        for slowness in (1.0, 1.1, 1.2, 1.05, 1.15, 1.1, 1.0):
            game.wait_until_quiet()
            said = len(game.events("speech"))
            room.play(scene(0.8, spoken("Banana.", slowness=slowness), 1))
            game.wait_for("speech", said + 1)
            if game.events("flip"):
                break
        assert "I knew that one." in game.output
        assert game.events("flip")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "after", "end"),
    [
        (
            {
                "I have real cards.": "real cards",
                "Skip this.": "skip",
                "King of clubs.": "card KC",
                "Queen of hearts.": "card QH",
                "Undo that.": "undo",
            },
            {"King of diamonds.": "card KD", "King of hearts.": "card KH", "King of spades.": "card KS"},
            {"turned": 4},
        ),
        (
            {"Beat the clock.": "beat the clock", "Auto play.": "auto"},
            {"What are the odds?": "odds", "Take the points.": "bank"},
            {"score": 7},
        ),
    ],
    ids=["real cards", "beat the clock"],
)
def test_other_games_by_voice_with_a_restart_halfway(loss, before, after, end):
    with Room(echo=True) as room:
        for options, sayings in ((("--deck", loss), before), ((), after)):
            with Running(*options, "--rate", "450", env=room.env) as game:
                game.wait_until_listening()
                for words, meant in sayings.items():
                    say(room, game, words, meant, "Linda")
                    if words == "Auto play.":
                        game.wait_for_words("at stake", 90)
                    game.wait_until_quiet()
                assert len(game.events("end", **end)) == (sayings is after), game.output
