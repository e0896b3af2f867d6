"""A real server on a disk that really fills: a small one, mounted where only it can see it."""

import pytest

from tests.games.deals import election, lay_round, power
from tests.support.disk import Disk
from tests.support.phone import Phone
from tests.support.programs import program
from tests.support.server import Server

pytestmark = pytest.mark.extended


@pytest.fixture
def disk(tmp_path):
    if not (program("unshare") and program("nsenter")):
        pytest.skip("This needs Linux's unshare and nsenter.")
    disk = Disk(tmp_path)
    with disk.holder:
        if not disk.mounted:
            pytest.skip("This needs a kernel that allows user namespaces.")
        yield disk


@pytest.fixture
def server(tmp_path, disk):
    with Server(tmp_path, f"sqlite:///{disk.mount}/partyline.db", str(disk.partyline)) as server:
        assert health(server) == 200
        yield server


def health(server):
    return server.client().get("/healthz").status_code


def seated(server, position):
    phone = Phone(server.client())
    for link in server.import_table(position)[1]:
        phone.take_seat(link)
    return phone


def collect_until_refused(phone, seat=0):
    """What room is left inside the database's own files is used up first."""
    for _ in range(3000):
        if (status := phone.move(f"{seat} collect").status_code) != 200:
            assert status == 503
            return seat
        seat = 1 - seat
    pytest.fail("The disk never ran out.")


@pytest.mark.parametrize("stopped", [None, Server.stop, Server.kill])
def test_it_says_so_serves_reads_and_can_delete(server, disk, stopped):
    playing = seated(server, power())
    finished = [seated(server, lay_round(election(rounds=1))) for _ in range(2)]
    for phone in finished:
        if stopped:
            stopped(server)
        disk.fill()
        if stopped:
            server.start()
            disk.fill()
        assert health(server) == 503
        assert playing.get().status_code == phone.get("/games/1").status_code == 200
        assert phone.post("/delete", htmx=False).status_code == 303
        assert phone.get().status_code == 404
    playing.play("0 collect")


def test_no_move_is_lost_and_play_resumes_when_there_is_room(server, disk):
    phone = seated(server, power())
    server.stop()
    server.start()
    disk.fill()
    seat = collect_until_refused(phone)
    before = phone.prompt
    server.stop()
    disk.fill()
    server.start()
    assert phone.prompt == before
    (disk.files / "junk").unlink()
    phone.play(f"{seat} collect")
    assert health(server) == 200


def test_it_starts_and_serves_reads_even_with_no_reserve(server, disk):
    phone = seated(server, power())
    server.stop()
    (disk.files / "partyline.db-reserve").unlink()
    disk.fill()
    server.start()
    assert phone.get().status_code == 200
    assert health(server) == phone.move("0 collect").status_code == 503
    (disk.files / "junk").unlink()
    phone.play("0 collect")
    assert health(server) == 200
