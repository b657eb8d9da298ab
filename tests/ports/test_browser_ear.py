"""When the browser's ear opens, what it fetches, and what it says of itself."""

from dataclasses import replace

import pytest

from voiceclock.browser import microphone
from voiceclock.browser.letters import OwnWordsOf, sealed
from voiceclock.desktop.disk import Disk
from voiceclock.dialogue.events import Deaf, Ear, Hearing
from voiceclock.dialogue.intents import FLIP
from voiceclock.dialogue.state import State
from voiceclock.dialogue.topics.own_words import SayYourWord
from voiceclock.notices import News, Notice
from voiceclock.player.word_file import WordFile
from voiceclock.storage.home import Home

from .editions import BrowserHearing


@pytest.fixture
def store(home):
    return Home(Disk(home), pytest.fail)


@pytest.fixture
def site(store):
    made = BrowserHearing(store)
    made.open(State())
    return made


def news(site):
    return [each.news for each in site.events if isinstance(each, Notice)]


@pytest.mark.parametrize("was_on", [False, True])
def test_a_visit_begins_as_the_last_ended_and_fetches_nothing_before_the_microphone_is_allowed(store, was_on):
    site = BrowserHearing(store, was_on)
    site.ear.start()
    assert (site.tab.microphone_open, site.tab.workers) == (was_on, [])


def test_only_the_players_choice_or_a_refusal_is_remembered(site):
    assert (site.ear.let_go(), site.tab.microphone_open, site.tab.remembered) == (True, False, True)
    site.ear.follow(State(), [])
    assert not site.tab.microphone_open
    site.open(State())
    site.ear.follow(State(muted=True), [])
    assert (site.tab.microphone_open, site.tab.remembered) == (False, False)
    site.open(State())
    site.ear.microphone_lost("microphone_refused")
    assert (site.tab.microphone_open, site.tab.remembered) == (False, False)


def test_the_microphone_is_released_while_a_child_is_away(site):
    for awake in (False, True):
        site.ear.follow(State(awake=awake), [])
        assert site.tab.microphone_open == awake


def test_each_language_fetches_only_its_own_models(site):
    for state in (
        State(language="es"),
        State(language="fr"),
        State(language="fr", on_top=(SayYourWord((FLIP,)),)),
    ):
        site.ear.follow(state, [])
    english, others, teaching = site.tab.workers
    assert [{name.split("/")[0] for name in each} for each in (english, others)] == [{"tiny"}, {"base"}]
    assert teaching == [*others, "tiny/encoder.onnx"]


@pytest.mark.parametrize(("megabytes", "told"), [(0, []), (40, [News.DOWNLOADING, News.DOWNLOADED])])
def test_progress_is_always_shown_and_is_spoken_now_and_then_for_a_download(
    site, monkeypatch, megabytes, told
):
    site.ear.follow(State(language="es"), [])
    for seconds, percent in ((0, 0), (5, 20), (15, 60), (20, 80)):
        monkeypatch.setattr(microphone.time, "monotonic", lambda now=seconds: now)
        site.ear.loading(percent, megabytes)
    assert (news(site), site.events[-1]) == (told, Hearing(None, loaded=80))


def test_a_worker_that_crashes_is_started_again_but_not_for_ever(site):
    site.ear.worker_failed()
    assert (len(site.tab.workers), site.events[-1]) == (2, Hearing(None, loaded=0))
    site.ear.ready()
    site.ear.worker_failed()
    assert (len(site.tab.workers), site.tab.microphone_open, news(site)) == (
        2,
        False,
        [News.MICROPHONE_CLOSED],
    )


def test_it_tells_when_it_is_deaf(site):
    site.ear.receive(sealed(Deaf.NEVER))
    site.ear.passing(False)
    site.ear.passing(True)
    order = (Deaf.WHILE_SPEAKING, Deaf.NEVER, Deaf.FOR_NOW, Deaf.NEVER)
    assert site.events[-4:] == [Hearing(Ear.WHISPER, each) for each in order]


def test_words_are_kept_only_for_the_player_who_taught_them(site, store):
    words, state = WordFile("a model", {"flip": [[b"states"]]}), State()
    site.ear.receive(sealed(OwnWordsOf("someone else", words)))
    assert store.profile.words.read() is None
    site.ear.receive(sealed(taught := OwnWordsOf(state.household.player.folder, words)))
    site.ear.follow(replace(state, household=replace(state.household, own_words=("flip",))), [])
    assert store.profile.words.read() == words and taught in site.tab.letters
