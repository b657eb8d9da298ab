"""Each edition's own adapters. Only the sound card and the browser's JavaScript are stood in for."""

import json
import threading
from queue import Queue

import numpy as np

from voiceclock.browser.letters import opened, sealed
from voiceclock.browser.microphone import BrowserEar
from voiceclock.browser.voice import BrowserVoice
from voiceclock.desktop.devices.sound_card import Flow, Opened
from voiceclock.desktop.microphone import Microphone
from voiceclock.desktop.speech.engines import PlainVoice
from voiceclock.desktop.voice import DesktopVoice
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.events import Command, Means
from voiceclock.dialogue.replies import Errand
from voiceclock.hearing.meaning.better_interpreter import BetterInterpreter

from ..support.english import ENGLISH
from ..support.speech import Samples, scene


class Texts(dict):
    """As `shelf.js`."""

    full = False

    def everything(self):
        return json.dumps(self)

    def put(self, name, text):
        return not self.full and not self.update({name: text})

    def remove(self, name):
        self.pop(name, None)
        return True


class Card:
    def __init__(self):
        self.opened, self.settled, self.frames = (
            Opened(Flow.FLOWING, Flow.FLOWING),
            threading.Event(),
            Queue(),
        )
        self.settled.set()
        self.played, self.last = set(), None

    def order(self, kind, value=None):
        if kind in ("speech", "effect"):
            self.played.add(kind)
        elif kind in ("end", "hush"):
            self.last = value


class Tab:
    """As `link.js`."""

    def __init__(self):
        self.played, self.speech, self.microphone_open, self.remembered = set(), None, False, None
        self.workers, self.letters = [], []

    def say(self, speech):
        self.speech = json.loads(speech)
        self.played |= {"speech"} if self.speech["text"] else set()

    def play(self, sound):
        self.played |= {"effect"} if json.loads(sound)["sounds"] else set()

    def remember_listening(self, on):
        self.remembered = on

    def start_ear(self, models):
        self.workers.append(json.loads(models))

    def tell_ear(self, letter):
        self.letters.append(opened(letter))

    def open_microphone(self):
        self.microphone_open = True

    def close_microphone(self):
        self.microphone_open = False


class DesktopSpeech:
    def __init__(self):
        self.events, self.device = [], Card()
        self.voice = DesktopVoice(self.device, PlainVoice(ENGLISH.voices), ENGLISH, self.events.append, True)
        self.close = self.voice.close

    def play_out(self):
        if self.device.last:
            self.device.on_finished(self.device.last)


class BrowserSpeech:
    def __init__(self):
        self.events, self.device = [], Tab()
        self.voice = BrowserVoice(self.device, ENGLISH, self.events.append)

    def play_out(self):
        if speech := self.device.speech:
            self.device.speech = None
            self.voice.finished(speech["number"])

    def close(self):
        pass


class DesktopHearing:
    def __init__(self, recogniser, home):
        self.events, self._card = [], Card()
        free_words = BetterInterpreter(ENGLISH, None)
        self.ear = Microphone(
            self._card, ENGLISH, self.events.append, iter([recogniser]), free_words, home, False, True
        )

    def open(self, state):
        self.ear.follow(state, [])
        self.ear.start()
        self.ear.devices_opened(self._card.opened)
        self._sound(scene(0.1))

    def say(self, word):
        self._sound(scene(word))

    def unplug(self):
        self.ear.devices_opened(Opened(Flow.FLOWING))

    def close(self):
        """A microphone listens until its process ends, so its thread is parked where it holds nothing."""
        parked = threading.Event()
        self.ear._listen = lambda: parked.set() or threading.Event().wait()
        self._card.frames.put(b"")
        parked.wait(10)

    def _sound(self, samples):
        for frame in iter(Samples(samples).read, b""):
            self._card.frames.put(np.outer(np.frombuffer(frame, np.int16), np.int16([1, 0])).tobytes())


class BrowserHearing:
    """The worker, with its models, is tested in a real browser."""

    def __init__(self, home, was_on=False):
        self.events, self.tab = [], Tab()
        self.ear = BrowserEar(self.tab, ENGLISH, home, self.events.append, was_on)

    def open(self, state):
        self.ear.start()
        self.ear.follow(state, [Errand.OPEN_MICROPHONE])
        self.ear.microphone_opened()
        self.ear.ready()

    def say(self, word):
        self.ear.receive(sealed(Command(BY_NAME[word], Means.VOICE)))

    def unplug(self):
        self.ear.microphone_lost("microphone_closed")

    def close(self):
        pass
