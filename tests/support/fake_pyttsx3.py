"""Stands in for pyttsx3 in the voice's worker, and misbehaves as the variable FAULT says."""

import os
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import soundfile

FAULT = os.environ["FAULT"]
FIRST_TIME = Path(os.environ["FAULT_FOLDER"], "failed")


class Engine:
    def __init__(self):
        self.runs, self.listeners, self.rate = 0, {}, 200

    def connect(self, topic, listener):
        self.listeners[topic] = listener

    def getProperty(self, name):
        if FAULT == "unlisted" and name == "voices":
            raise type("COMError", (Exception,), {})
        if FAULT == "macOS 15":
            kinds = {"Albert": "speech.synthesis.voice", "Daniel": "voice.compact.en-GB"}
            kinds["Samantha"] = "voice.compact.en-US"
            voices = [
                SimpleNamespace(id=f"com.apple.{kind}.{who}", name=who, languages=["en"])
                for who, kind in kinds.items()
            ]
            return voices if name == "voices" else ""
        languages = {"Anna": "de_DE", "David": "en-US", "Zira": "en-US"}
        voices = [SimpleNamespace(id=who, name=who, languages=[code]) for who, code in languages.items()]
        return voices if name == "voices" else "Zira"

    def setProperty(self, name, value):
        setattr(self, name, value)

    def save_to_file(self, text, path):
        self.text, self.path = text, path

    def write(self, form="WAV"):
        soundfile.write(self.path, np.sin(np.arange(4_410_000 // self.rate) / 5) / 2, 22050, format=form)

    def runAndWait(self):
        self.runs += 1
        fault = FAULT if self.text != "Ready" else ""
        if fault.endswith(" once"):
            fault = "" if FIRST_TIME.exists() else fault.removesuffix(" once")
            FIRST_TIME.touch()
        if fault == "hang":
            time.sleep(60)
        elif fault == "crash":
            os._exit(1)
        elif fault == "error":
            self.listeners["error"](name=None, exception=ValueError("bad driver"))
        elif fault == "empty" or (fault == "first run only" and self.runs > 1):
            Path(self.path).touch()
        elif fault == "late":
            threading.Timer(0.2, self.write).start()
        else:
            self.write("AIFF" if fault == "aiff" else "WAV")
            print("Audio saved to", self.path)


def init():
    if FAULT == "no espeak":
        raise RuntimeError("This means you probably do not have eSpeak or eSpeak-ng installed!")
    return Engine()


# Only our own module is told another platform: soundfile would look for that platform's library.
if platform := os.environ.get("FAULT_PLATFORM"):
    sys.modules["voiceclock.desktop.speech.system_voice"].sys = SimpleNamespace(platform=platform)
