import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock

from ..conftest import installed
from ..web.conftest import browser  # noqa: F401


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def served(folder, host=Quiet):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(host, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server, f"http://127.0.0.1:{server.server_port}/some/where/"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Once for all of pytest's workers, and under a path of its own."""
    from tools.site.assemble import build

    installed("npm")
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if own.name.startswith("popen") else own) / "www"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "some/where/licences.txt").exists():
            build(folder / "some/where")
    return folder


@pytest.fixture
def site(built):
    server, url = served(built)
    yield url
    server.shutdown()
