import pytest
from filelock import FileLock

from tools.site.serving import Quiet, serve

from ..conftest import installed
from ..web.conftest import browser  # noqa: F401


def served(folder, host=Quiet):
    server, url = serve(folder, host)
    return server, f"{url}some/where/"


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
