import hashlib
import socketserver
import threading
from unittest.mock import Mock

import pytest

from voiceclock.notices import News
from voiceclock.system import download
from voiceclock.system.download import DownloadFailed, Obstacle, Published
from voiceclock.system.patience import patiently

CONTENT = bytes(range(256)) * 4000
FILE = Published(
    News.SPEECH_MODEL(), "a/b", "0" * 40, {"a.safetensors": hashlib.sha256(CONTENT).hexdigest()}, 1
)


@pytest.fixture
def fetch(hub, tmp_path, monkeypatch):
    hub.folder = tmp_path / "hub"
    hub.folder.mkdir()
    (hub.folder / "a.safetensors").write_bytes(CONTENT)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)

    def run():
        told = []
        download.download(FILE, tmp_path / "got", told.append)
        assert (tmp_path / "got/a.safetensors").read_bytes() == CONTENT
        return [notice.details.get("percent", 0) for notice in told]

    return run


def test_a_slow_line_shows_progress_and_old_leavings_do_not_count(fetch, hub, tmp_path):
    (tmp_path / "got/.cache").mkdir(parents=True)
    (tmp_path / "got/.cache/old.incomplete").write_bytes(CONTENT)
    hub.seconds_a_chunk = 0.2
    assert fetch() == [0, 25, 50, 75]


@pytest.mark.parametrize(
    "arrives", [CONTENT[:-1], CONTENT[::-1], b"<html>Please log in to the hotel</html>"], ids=len
)
def test_a_file_that_is_not_the_published_one_is_refused_and_the_next_try_works(
    fetch, hub, tmp_path, arrives
):
    (hub.folder / "a.safetensors").write_bytes(arrives)
    with pytest.raises(DownloadFailed) as failure:
        fetch()
    assert (failure.value.obstacle, list((tmp_path / "got").iterdir())) == (Obstacle.DAMAGE, [])
    (hub.folder / "a.safetensors").write_bytes(CONTENT)
    fetch()


@pytest.mark.parametrize("kept", [1000, len(CONTENT)])
def test_only_the_rest_of_an_unfinished_file_is_fetched(fetch, hub, tmp_path, kept):
    (tmp_path / "got").mkdir()
    (tmp_path / "got/a.safetensors.part").write_bytes(CONTENT[:kept])
    fetch()
    assert hub.starts == [kept] * (kept < len(CONTENT))


class Socks(socketserver.StreamRequestHandler):
    """Accepts a SOCKS 5 connection, and then answers as the hub."""

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(b"\5\0")
        self.rfile.read(10)
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        self.server.used = True
        self.server.hub.finish_request(self.request, self.client_address)


@pytest.mark.parametrize("scheme", ["socks5", "socks"])
def test_a_socks_proxy_is_used(fetch, hub, monkeypatch, scheme):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Socks) as proxy:
        proxy.hub = hub
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        monkeypatch.delenv("http_proxy", raising=False)
        monkeypatch.setenv("all_proxy", f"{scheme}://127.0.0.1:{proxy.server_address[1]}")
        fetch()
        proxy.shutdown()
    assert proxy.used


def test_a_proxy_that_refuses_is_named_as_the_cause(fetch, hub, monkeypatch):
    hub.folder = None
    monkeypatch.setenv("http_proxy", hub.url)
    with pytest.raises(DownloadFailed) as failure:
        fetch()
    assert failure.value.obstacle == Obstacle.PROXY


def test_a_file_that_a_virus_scanner_holds_is_waited_for():
    held_twice = Mock(side_effect=[PermissionError, PermissionError, "moved"])

    with pytest.raises(PermissionError):
        patiently(held_twice, -1)
    assert patiently(held_twice, 30) == "moved"
