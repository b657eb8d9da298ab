"""Sentences that a slow voice has rendered, kept on disk up to a bound."""

import contextlib
import hashlib
import io
from pathlib import Path

import soundfile

from ...sound.samples import Pcm
from ..system.whole_files import write_whole

MOST_BYTES = 50_000_000


class SpeechCache:
    """Losing it costs only time, so a full or read-only disk is passed over."""

    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self._folder, self._most_bytes = folder, most_bytes

    def _path(self, key: object) -> Path:
        return self._folder / f"{hashlib.sha256(ascii(key).encode()).hexdigest()[:32]}.flac"

    def get(self, key: object) -> tuple[Pcm, int] | None:
        try:
            samples, rate = soundfile.read(self._path(key), dtype="int16")
            self._path(key).touch()
        except (OSError, soundfile.SoundFileError):
            return None
        return samples, rate

    def put(self, key: object, samples: Pcm, rate: int) -> None:
        with contextlib.suppress(OSError, soundfile.SoundFileError):
            soundfile.write(flac := io.BytesIO(), samples, rate, format="FLAC")
            write_whole(self._path(key), flac.getvalue(), durable=False, patience=0)
            kept = 0
            for _, size, path in sorted(
                ((path.stat().st_mtime_ns, path.stat().st_size, path) for path in self._folder.iterdir()),
                reverse=True,
            ):
                kept += size
                if kept > self._most_bytes:
                    path.unlink()
