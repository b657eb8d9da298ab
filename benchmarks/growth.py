"""What must not grow: start-up with the number of games recorded, and memory with the length of a file."""

import statistics
import subprocess
import time
from contextlib import suppress

import psutil
import soundfile

from tests.support.program import COMMAND
from tests.support.speech import scene, talk
from voiceclock.activities.patience import Patience
from voiceclock.desktop.disk import Disk
from voiceclock.game.deals import deal
from voiceclock.game.rules import play_out
from voiceclock.player.deal import Deal
from voiceclock.player.records import Records
from voiceclock.storage.home import Home
from voiceclock.system import folders

from . import SCRATCH


def measure(*words):
    """Seconds, and peak megabytes."""
    began = time.perf_counter()
    process = subprocess.Popen([*COMMAND, *words], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, psutil.Process(process.pid).memory_info().rss)
        time.sleep(0.002 if time.perf_counter() - began < 1 else 0.1)
    return time.perf_counter() - began, peak / 1e6


if __name__ == "__main__":
    for games in (10, 10_000):
        records = Records()
        for number in range(games):
            records = Patience(Deal(str(number), play_out(deal(number)))).counted_in(records, 0)
        Home(Disk(folders.home()), print, str(games)).profile.records.replace(records)
        played = ("--text", "--profile", str(games))
        seconds = statistics.median(measure(*played)[0] for _ in range(9))
        print(f"start-up after {games} games: {seconds * 1000:.0f} ms", flush=True)
    stretch = scene(talk(), 3, "Next card.", 4, "Status.", 30)[: 30 * 16000]
    for minutes in (6, 60):
        with soundfile.SoundFile(SCRATCH / "long.flac", "w", 16000, 1) as file:
            for _ in range(2 * minutes):
                file.write(stretch)
        seconds, megabytes = measure("hear", SCRATCH / "long.flac")
        print(f"hear, {minutes} minutes: {seconds:.1f} s, {megabytes:.0f} MB", flush=True)
