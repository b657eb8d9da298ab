import pytest

from voiceclock.browser.shelf import BrowserShelf
from voiceclock.desktop.disk import Disk
from voiceclock.storage.home import Home

from ..support.program import until
from .editions import Texts

GAME, RECORDS, OTHER = "profiles/a/game.json", "profiles/a/records.json", "profiles/ab/game.json"


@pytest.fixture(params=["desktop", "browser"])
def opened(request, home):
    """Each call opens the same files, as the next run would."""
    texts = Texts()
    return lambda: Disk(home) if request.param == "desktop" else BrowserShelf(texts)


def filled(shelf):
    for name in (GAME, RECORDS, OTHER, "players.json"):
        shelf.write(name, f"{name} of Inés".encode(), durable=False)
    return shelf


def test_what_is_written_is_read_now_and_in_the_next_run(opened):
    shelf = filled(opened())
    with shelf.locked(GAME, 1):
        shelf.write(GAME, "Zoé".encode(), durable=True)
    assert [each.read(GAME) for each in (shelf, opened())] == ["Zoé".encode()] * 2
    assert shelf.read("profiles/a/words.json") is shelf.read("players.json/beneath") is None


def test_a_folder_lists_its_own_files_at_any_depth(opened):
    assert opened().names("") == []
    shelf = filled(opened())
    assert sorted(shelf.names("profiles/a")) == [GAME, RECORDS]
    assert sorted(shelf.names("")) == ["players.json", GAME, RECORDS, OTHER]


def test_what_is_renamed_or_deleted_stays_so(opened):
    shelf = filled(opened())
    shelf.rename("players.json", "aside")
    for _ in range(2):
        shelf.delete(OTHER)
    assert sorted(opened().names("")) == ["aside", GAME, RECORDS]
    assert opened().read("aside") == "players.json of Inés".encode()


def test_deleting_a_folder_spares_one_whose_name_begins_the_same(opened):
    filled(opened()).delete_folder("profiles/a")
    assert opened().names("profiles") == [OTHER]


def test_the_file_written_last_is_the_latest(opened):
    shelf = filled(opened())
    until(lambda: shelf.write(GAME, b"", False) or shelf.written_at(GAME) > shelf.written_at(OTHER), 3)


def test_a_refused_write_raises_and_leaves_the_old_file(opened, home, monkeypatch):
    shelf = filled(opened())
    monkeypatch.setattr(Texts, "full", True)
    (home / f"{GAME}.part").mkdir(parents=True)
    with pytest.raises(OSError):
        shelf.write(GAME, b"new", durable=True)
    assert shelf.read(GAME) == opened().read(GAME) == f"{GAME} of Inés".encode()


def test_a_claim_shuts_out_another_game_only_if_the_shelf_is_shared(opened):
    shelf = opened()
    release = shelf.claim(GAME)
    assert (opened().claim(GAME) is None) == shelf.shared
    release()
    assert opened().claim(GAME)


def test_files_are_read_again_only_if_the_shelf_is_shared(opened):
    home = Home(shelf := opened(), pytest.fail)
    home.turn_to(home.add("Ada"))
    home.household()
    read, reads = shelf.read, []
    shelf.read = lambda name: reads.append(name) or read(name)
    assert home.household().player.name == "Ada"
    assert bool(reads) == shelf.shared
