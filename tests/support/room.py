"""A private PulseAudio server that stands in for a laptop's loudspeaker and microphone."""

import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from voiceclock.sound.samples import to_pcm

from .program import until

RAW = ["--format=s16le", "--rate=16000", "--latency-msec=30"]
SILENCED = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Room:
    """`hiss` is for how many seconds the room has a faint noise of its own."""

    def __init__(self, echo=False, hiss=300, rate=48000, microphone_channels=1):
        self._folder = tempfile.TemporaryDirectory(prefix="room")
        self._path = Path(self._folder.name)
        self.env = {"PULSE_SERVER": f"unix:{self._path}/socket"}
        self._echo, self._hiss, self._rate, self._channels = echo, hiss, rate, microphone_channels
        self._processes = []
        self.wiring = (1,)  # the gain of each channel

    def __enter__(self):
        self.switch_on()
        return self

    def __exit__(self, *_):
        self.switch_off()
        self._folder.cleanup()

    def _start(self, *words, **streams):
        env = os.environ | self.env | {"HOME": str(self._path), "XDG_RUNTIME_DIR": str(self._path)}
        self._processes.append(subprocess.Popen(words, env=env, **SILENCED | streams))
        return self._processes[-1]

    def control(self, *words):
        return subprocess.run(["pactl", *words], env=os.environ | self.env, capture_output=True, text=True)

    def switch_on(self):
        sink = f"load-module module-null-sink norewinds=1 rate={self._rate}"
        script = [
            f"{sink} sink_name=loudspeaker sink_properties=device.description=Loudspeaker",
            f"{sink} sink_name=air channels={self._channels} sink_properties=device.description=Air",
            "load-module module-remap-source master=air.monitor source_name=microphone"
            " source_properties=device.description=Headset",
            "set-default-sink loudspeaker",
            "set-default-source microphone",
            f"load-module module-native-protocol-unix auth-anonymous=1 socket={self._path}/socket",
        ]
        (self._path / "socket").unlink(missing_ok=True)
        (self._path / "script").write_text("\n".join(script))
        options = "-n --exit-idle-time=-1 --use-pid-file=no --disable-shm --realtime=no"
        self._start("pulseaudio", *options.split(), "-F", self._path / "script")
        until(lambda: self.control("info").returncode == 0)
        if self._echo:
            loop = "module-loopback source=loudspeaker.monitor sink=air latency_msec=70 adjust_time=0"
            self.control("load-module", *loop.split())
            self.control(
                "set-sink-input-volume", self.control("list", "short", "sink-inputs").stdout.split()[0], "0.5"
            )
        if self._hiss:
            self.play(np.random.default_rng(0).normal(0, 0.0005, 16000 * self._hiss), wait=False)

    def switch_off(self):
        while self._processes:
            process = self._processes.pop(0)
            process.kill()
            process.wait()

    def play(self, samples, wait=True):
        """Sound at 16 kHz, made in front of the microphone."""
        with tempfile.TemporaryFile() as file:
            file.write(to_pcm(np.outer(samples, self.wiring)).tobytes())
            file.seek(0)
            player = self._start("pacat", "--device=air", f"--channels={len(self.wiring)}", *RAW, stdin=file)
        if wait:
            player.wait()

    def record_loudspeaker(self):
        return self.record("loudspeaker.monitor")

    def record(self, source):
        """Returns a function that gives the stereo samples so far."""
        path = self._path / f"recording-{len(self._processes)}"
        with path.open("wb") as file:
            self._start("parec", f"--device={source}", "--channels=2", *RAW, stdout=file)
        until(lambda: path.stat().st_size)
        return lambda: np.fromfile(path, np.int16, path.stat().st_size // 4 * 2).reshape(-1, 2) / 32768
