"""Fetches files from the model hub, in a worker, reporting progress. The game's only use of the network."""

import contextlib
import os
import re
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from ..notices import News, Notice
from .patience import patiently
from .worker import Pipe, Worker, WorkerFailed

GIVE_UP_AFTER = 60.0  # seconds without a byte
CHUNK = 16_384  # the library's own 10 MB would look like a stall on a slow line
SCANNING_TIME = 30.0

Progress = Callable[[int], None]


class Repository(NamedTuple):
    name: str
    revision: str  # fixed, so that every player has the files that were measured


class Obstacle(StrEnum):
    OFFLINE = auto()
    NETWORK = auto()
    PROXY = auto()
    DISK = auto()
    DAMAGE = auto()


class DownloadFailed(Exception):
    def __init__(self, obstacle: Obstacle, detail: str = "") -> None:
        super().__init__(obstacle, detail)
        self.obstacle, self.detail = obstacle, detail

    def about(self, thing: Notice) -> Notice:
        return News.NOT_FETCHED(thing=thing, obstacle=self.obstacle, detail=self.detail)


def progress_of(thing: Notice, megabytes: int, tell: Callable[[Notice], None]) -> Progress:
    return lambda percent: tell(
        News.DOWNLOADED(thing=thing, percent=percent)
        if percent
        else News.DOWNLOADING(thing=thing, megabytes=megabytes)
    )


@contextlib.contextmanager
def filling(folder: Path) -> Iterator[None]:
    """Two first runs may start at once, so only one at a time may fill a folder."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            yield
    except OSError as error:
        raise DownloadFailed(Obstacle.DISK, f"{folder.parent}: {error.strerror}") from error


def download(
    repository: Repository, files: Sequence[str], megabytes: int, folder: Path, progress: Progress
) -> None:
    """Carries on from where an earlier try stopped. Calls `progress` with 0, and then at each quarter."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(
        folder / ".cache", ignore_errors=True
    )  # the hub library's leavings, which cannot be resumed
    worker = Worker(__name__, repository, files, folder)
    progress(0)
    size, told, grew = 0, 0, time.monotonic()
    try:
        while not worker.ready(0.1):
            with contextlib.suppress(FileNotFoundError):  # renamed while being counted
                now = sum(file.stat().st_size for file in folder.rglob("*"))
                size, grew = now, time.monotonic() if now != size else grew
            if told < (percent := min(75, size * 4 // (megabytes * 1_000_000) * 25)):
                progress(told := percent)
            if time.monotonic() - grew > GIVE_UP_AFTER:
                raise DownloadFailed(Obstacle.NETWORK)
        if failure := worker.receive(1):
            raise failure
    except WorkerFailed as error:
        raise DownloadFailed(Obstacle.NETWORK) from error
    finally:
        worker.kill()


def serve(pipe: Pipe, repository: Repository, files: Sequence[str], folder: Path) -> None:
    from urllib.request import getproxies

    proxies = {scheme: url for scheme, url in getproxies().items() if scheme in ("http", "https", "all")}
    for scheme, url in proxies.items():
        if url.startswith("socks://"):  # as desktops write it, and the HTTP library refuses it
            os.environ[f"{scheme}_proxy"] = re.sub("^socks", "socks5", url)
    try:
        for name in files:
            if not (folder / name).exists():
                _fetch(repository, name, folder / name)
    except Exception as error:
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
            pipe.send(DownloadFailed(Obstacle.DISK, f"{folder.parent}: {error.strerror}"))
        else:
            pipe.send(DownloadFailed(Obstacle.PROXY if proxies else Obstacle.NETWORK))
    else:
        pipe.send(None)


def _fetch(repository: Repository, name: str, target: Path) -> None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_url
    from huggingface_hub.file_download import http_get

    constants.DOWNLOAD_CHUNK_SIZE = CHUNK
    url = hf_hub_url(repository.name, name, revision=repository.revision)
    size = get_hf_file_metadata(url, token=False).size
    unfinished = target.with_name(f"{target.name}.part")
    target.parent.mkdir(parents=True, exist_ok=True)
    with unfinished.open("r+b" if unfinished.exists() else "wb") as file:
        if file.seek(0, os.SEEK_END) > (size or 0):
            file.truncate(file.seek(0))
        http_get(url, file, resume_size=file.tell(), expected_size=size)
    patiently(partial(unfinished.replace, target), SCANNING_TIME)
