import pytest

from voiceclock.dialogue.events import Finished, SoundBack, SoundLost, Waited
from voiceclock.dialogue.replies import Effect, Quit, Say, Sound, Wait
from voiceclock.dialogue.transitions import next_announcement
from voiceclock.notices import News
from voiceclock.player.records import Records
from voiceclock.player.settings import Settings

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN, WIN_ORDER, deck_that_turns
from ..support.english import ENGLISH


def test_a_whole_lost_game():
    talk = Conversation(LOSS)
    assert talk.opening == "Clock Patience. Say flip for a card, auto to play on, or help."
    assert talk.type("flip", "auto").splitlines() == [
        "Seven of hearts. Seven o'clock.",
        "King of spades. To the middle. First king.",
        "Seven of clubs. Seven o'clock.",
        "Seven of diamonds. Seven o'clock.",
        "Queen of hearts. Twelve o'clock.",
        "King of diamonds. To the middle. Second king.",
        "Seven of spades. Seven o'clock. Seven o'clock is complete.",
        "Ace of clubs. One o'clock.",
        "King of hearts. To the middle. Third king. One more king, and time is up.",
        "Jack of diamonds. Eleven o'clock.",
        "King of clubs. To the middle. Fourth king.",
        "You lost, with 41 cards still face down. You turned 11 of 52. Would you like to play again?",
    ]
    assert talk.logged("flip")[1] == {"n": 2, "card": "KS", "hour": 13}
    assert talk.logged("end") == [{"won": False, "turned": 11}]


def test_a_whole_won_game_at_brief_is_names_and_kings_with_no_pause():
    talk = Conversation(WIN, settings=Settings(verbosity="brief"), records=Records())
    ranks = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
    suits = {"clubs": "First", "diamonds": "Second", "hearts": "Third", "spades": "Fourth"}
    assert talk.type("flip", "auto").splitlines() == [
        *(
            f"{r} of {s}." + f" {king} king." * (r == "King")
            for s, king in suits.items()
            for r in ranks.split()
        ),
        "You won! All 52 cards are face up, and the clock is complete. Would you like to play again?",
    ]
    assert {wait.seconds for wait in talk.of_kind(Wait) if not wait.for_player} == {0}


def test_drama_marks_a_long_run_and_the_last_cards():
    late_kings = " ".join(code for code in WIN_ORDER.split() if code[0] != "K") + " KC KD KH KS"
    said = Conversation(deck_that_turns(late_kings)).type("auto").splitlines()
    assert all("king" in said[n - 1] and str(n) in said[n - 1] for n in (15, 25, 35))
    assert "five cards" in said[46]
    assert "three cards" in said[48]
    assert said[46].split(". ")[-1].replace("five", "three") != said[48].split(". ")[-1]


def test_decks_that_begin_alike_sound_alike():
    opening = " ".join(WIN_ORDER.split()[:45])
    asks = ["flip", "status", "all piles", "kings", "pile 9", "where is the ten of spades"] * 45
    one, other = (Conversation(deck_that_turns(f"{opening} {card}")) for card in ("7S", "8S"))
    assert one.state.game.deck != other.state.game.deck
    assert one.type(*asks) == other.type(*asks)


def test_auto_play_moves_on_when_speech_has_finished_and_not_when_it_was_cut_off():
    talk = Conversation(WIN)
    talk.type("auto", finish=False)
    cut_off = talk.state.told.number
    talk.type("faster", finish=False)
    talk.send(Finished(cut_off), finish=False)
    assert talk.send(Waited(), finish=False) == ""
    talk.finish_speaking()
    assert talk.send(Waited(), finish=False) == "Two of clubs. Two o'clock."


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("stop", "I have paused auto-play until you type auto."),
        ("flip", "Two of clubs. Two o'clock."),
        (
            "kings",
            "I have paused auto-play until you type auto. "
            "No king has come up yet. Four kings are still hidden.",
        ),
    ],
)
def test_what_ends_auto_play(line, answer):
    talk = Conversation(WIN)
    talk.type("auto", finish=False)
    assert talk.type(line) == answer


def test_a_flip_too_many_does_not_cut_off_the_result():
    talk = Conversation(LOSS)
    assert "You lost" in talk.type(*["flip"] * 11, finish=False)
    assert talk.type("flip", finish=False) == ""
    talk.finish_speaking()
    assert talk.type("flip") == "The cards are dealt. Type flip to turn a card."


@pytest.mark.parametrize("answer", ["yes", "flip", "new game"])
def test_playing_again_deals_another_deck(answer):
    talk = Conversation(LOSS, auto=True)
    talk.say(answer)
    assert talk.state.game.flips == 0
    assert talk.state.game.deck != LOSS


def test_no_leaves_the_game_waiting_in_silence():
    talk = Conversation(LOSS, auto=True)
    assert talk.say("no") == "Say new game when you want another."
    assert not isinstance(talk.replies[-1], Wait | Quit)
    assert talk.say("status") == "You lost, with 41 cards still face down. You turned 11 of 52."


def test_new_game_asks_only_when_one_is_under_way():
    talk = Conversation(LOSS)
    talk.type("flip")
    assert talk.type("new game") == "Do you want to give up this game and deal another? Type yes or no."
    assert talk.state.context == "confirm"
    assert (
        talk.type("no", "flip")
        == "We will carry on. Type flip to turn a card.\nKing of spades. To the middle. First king."
    )
    assert "dealt" in talk.type("new game", "yes").splitlines()[1]
    assert "dealt" in talk.type("new game")


def test_quit_asks_first_only_by_voice():
    talk = Conversation(LOSS)
    assert talk.say("quit") == "Do you want to leave the game? Say yes or no."
    talk.say("no")
    assert not talk.of_kind(Quit)
    talk.say("quit")
    assert talk.say("yes") == "Goodbye."
    assert talk.of_kind(Quit)
    assert Conversation(LOSS).type("flip", "quit").endswith("Your game is saved. Goodbye.")


def test_one_switch_plays_a_game_and_starts_the_next():
    talk = Conversation(LOSS, second_chance=True, reader_found=True)
    for _ in range(70):
        talk.press(" ")
    assert talk.logged("end")
    assert talk.state.dealer.dealt > 1


def test_sounds_match_the_words_and_tolls_grow_graver():
    talk = Conversation(LOSS, auto=True)
    sounds = [say.sounds for say in talk.of_kind(Say)][1:]
    assert sounds[6] == (Sound(Effect.CARD, 7, under_words=True), Sound(Effect.CHIME, 7))
    assert [sound.value for group in sounds for sound in group if sound.effect == "toll"] == [1, 2, 3, 4]
    assert sounds[-1][-1] == Sound(Effect.LOSS)
    quiet = Conversation(LOSS, auto=True, settings=Settings(sounds=False))
    assert not any(say.sounds for say in quiet.of_kind(Say))


def test_hints_fade():
    talk = Conversation(WIN, records=Records())
    first = talk.type(*["flip"] * 15)
    assert (first.count("Type flip"), first.count("Type auto"), first.count("Type status")) == (2, 1, 1)
    second = Conversation(WIN, records=talk.state.records)
    assert second.type(*["flip"] * 15).count("Type") == 2
    records = second.state.records
    assert "Type" not in Conversation(WIN, records=records).type(*["flip"] * 15)


def test_a_notice_waits_for_its_turn():
    talk = Conversation(LOSS)
    talk.type("flip", finish=False)
    assert talk.send(News.MICROPHONE_FOUND(), finish=False) == ""
    assert talk.finish_speaking() == "The microphone is working now."


def test_losing_the_sound_pauses_auto_play_and_its_return_repeats_the_card():
    talk = Conversation(LOSS)
    talk.type("auto", finish=False)
    talk.send(SoundLost(News.DAMAGED(thing=News.SPEECH_MODEL())), finish=False)
    assert (
        talk.send(Finished(talk.state.told.number))
        == "The speech model is damaged. I have paused auto-play until you type auto."
    )
    assert talk.send(SoundBack()) == "The sound is back. Seven of hearts. Seven o'clock."


def test_looking_ahead_gives_the_next_announcement_and_changes_nothing():
    talk = Conversation(WIN, records=Records(), learn="own")
    for _ in range(60):
        before = repr(talk.state)
        ahead = next_announcement(talk.state, ENGLISH)
        assert repr(talk.state) == before
        if talk.state.game.flips > 2:
            assert talk.type("flip") == "\n".join(ahead)
        else:
            talk.type("flip")
