"""Fetches files from the model hub, in a worker, and checks them. The game's only use of the network."""

import contextlib
import hashlib
import os
import re
import time
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from ..notices import News, Notice, Tell, Trouble
from .patience import patiently
from .worker import Pipe, Worker, WorkerFailed

GIVE_UP_AFTER = 60.0  # seconds without a byte
SCANNING_TIME = 30.0


class Published(NamedTuple):
    thing: Notice  # as the player hears of it
    repository: str
    revision: str  # fixed, so that every player has the files that were measured
    files: Mapping[str, str]  # the SHA-256 of each
    megabytes: int

    def whole_in(self, folder: Path) -> bool:
        return all(_sha256(folder / name) == wanted for name, wanted in self.files.items())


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


def _sha256(path: Path) -> str | None:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return None


@contextlib.contextmanager
def filling(folder: Path) -> Iterator[None]:
    """Two first runs may start at once, so only one at a time may fill a folder."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            yield
    except OSError as error:
        raise DownloadFailed(Obstacle.DISK, f"{folder.parent}: {error.strerror}") from error


@contextlib.contextmanager
def fetching(published: Published, folder: Path, offline: bool) -> Iterator[None]:
    """Holds the folder, and turns a failure into `Trouble` that names what was wanted."""
    try:
        if offline:
            raise DownloadFailed(Obstacle.OFFLINE)
        with filling(folder):
            yield
    except DownloadFailed as error:
        notice = News.NOT_FETCHED(thing=published.thing, obstacle=error.obstacle, detail=error.detail)
        raise Trouble(notice) from error


def fetch(published: Published, folder: Path, offline: bool, tell: Tell) -> Path:
    """Makes the folder whole, whether its files are missing or damaged."""
    if not published.whole_in(folder):
        with fetching(published, folder, offline):
            download(published, folder, tell)
    return folder


def download(published: Published, folder: Path, tell: Tell) -> None:
    """Carries on from where an earlier try stopped, and tells of each quarter."""
    wanted = [name for name, digest in published.files.items() if _sha256(folder / name) != digest]
    if not wanted:  # another first run has just fetched them
        return
    if damaged := [folder / name for name in wanted if (folder / name).exists()]:
        tell(News.DAMAGED(thing=published.thing))
    for file in damaged:
        file.unlink()
    worker = Worker(__name__, published, wanted, folder)
    tell(News.DOWNLOADING(thing=published.thing, megabytes=published.megabytes))
    files = [folder / f"{name}{ending}" for name in published.files for ending in ("", ".part")]
    size, told, grew = 0, 0, time.monotonic()
    try:
        while not worker.ready(0.1):
            with contextlib.suppress(FileNotFoundError):  # renamed while being counted
                now = sum(file.stat().st_size for file in files if file.exists())
                size, grew = now, time.monotonic() if now != size else grew
            if told < (percent := min(75, size * 4 // (published.megabytes * 1_000_000) * 25)):
                tell(News.DOWNLOADED(thing=published.thing, percent=(told := percent)))
            if time.monotonic() - grew > GIVE_UP_AFTER:
                raise DownloadFailed(Obstacle.NETWORK)
        if failure := worker.receive(1):
            raise failure
    except WorkerFailed as error:
        raise DownloadFailed(Obstacle.NETWORK) from error
    finally:
        worker.kill()


def serve(pipe: Pipe, published: Published, wanted: list[str], folder: Path) -> None:
    from urllib.request import getproxies

    proxies = {scheme: url for scheme, url in getproxies().items() if scheme in ("http", "https", "all")}
    for scheme, url in proxies.items():
        if url.startswith("socks://"):  # as desktops write it, and the HTTP library refuses it
            os.environ[f"{scheme}_proxy"] = re.sub("^socks", "socks5", url)
    try:
        for name in wanted:
            _fetch_file(published, name, folder / name)
    except DownloadFailed as failure:
        pipe.send(failure)
    except Exception as error:
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
            pipe.send(DownloadFailed(Obstacle.DISK, f"{folder.parent}: {error.strerror}"))
        else:
            pipe.send(DownloadFailed(Obstacle.PROXY if proxies else Obstacle.NETWORK))
    else:
        pipe.send(None)


def _fetch_file(published: Published, name: str, target: Path) -> None:
    """Not through the library's own downloader, which cannot resume and is silent for 10 MB at a time."""
    from http import HTTPStatus

    from huggingface_hub import get_session, hf_hub_url

    url = hf_hub_url(published.repository, name, revision=published.revision)
    unfinished = target.with_name(f"{target.name}.part")
    target.parent.mkdir(parents=True, exist_ok=True)
    with unfinished.open("ab") as file:
        rest = {"Range": f"bytes={file.tell()}-"} if file.tell() else {}
        with get_session().stream("GET", url, headers={"Accept-Encoding": "identity", **rest}) as response:
            if response.status_code == HTTPStatus.OK:  # all of it, whatever was asked for
                file.truncate(0)
            if response.status_code != HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:  # nothing more to come
                file.writelines(response.raise_for_status().iter_bytes())
    if _sha256(unfinished) != published.files[name]:
        patiently(unfinished.unlink, SCANNING_TIME)
        raise DownloadFailed(Obstacle.DAMAGE, target.name)
    patiently(partial(unfinished.replace, target), SCANNING_TIME)
