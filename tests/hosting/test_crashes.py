"""No move that was answered is ever lost, and none is made twice."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import pytest

from tests.games.deals import election, power
from tests.support.party import Party
from tests.support.server import Server, wait_until

KILLS = 50
THREE_HANDS = ("banker ceo", "lawyer politician", "banker lawyer")


def play(parties, enough):
    """One game after another, until the killing is over."""
    for party in parties:
        if not enough.is_set():
            party.finish(persist=True)


@pytest.mark.extended
def test_fifty_kills_at_random_moments_during_concurrent_games(tmp_path):
    random, enough = Random(0), Event()
    openings = [election(rounds=5), election(rounds=5, face_down=True), power(THREE_HANDS)]
    with Server(tmp_path) as server, ThreadPoolExecutor() as threads:
        queues = [[Party(server, opening) for _ in range(20)] for opening in openings]

        def taps():
            return sum(len(party.taps) for parties in queues for party in parties)

        playing = [threads.submit(play, parties, enough) for parties in queues]
        try:
            for _ in range(KILLS):
                before = taps()
                while taps() < before + len(queues) and not all(each.done() for each in playing):
                    time.sleep(0.002)
                time.sleep(random.uniform(0, 0.02))
                server.kill()
                server.start()
        finally:
            enough.set()
        for each in playing:
            each.result()

    assert not queues[0][-1].taps, "The games ran out before the kills did."
    for party in (party for parties in queues for party in parties if party.taps):
        party.store.forget_all()
        assert party.over
        assert party.stored_taps == party.taps


def test_a_restarted_server_shows_the_same_position_and_drawn_card(tmp_path, database_url):
    with Server(tmp_path, database_url) as server:
        party = Party(server, election(rounds=1, face_down=True))
        for _ in range(5):
            party.tap()
        before = [phone.sees() for phone in party.phones]
        server.kill()
        server.start()
        assert [phone.sees() for phone in party.phones] == before
        assert "drew" in " ".join(before)
        party.finish()


def test_bots_carry_on_after_a_restart(tmp_path, database_url):
    with Server(tmp_path, database_url, bot_pace=0.3) as server:
        party = Party(server, election(rounds=5))
        for seat, phone in enumerate(party.phones):
            assert phone.post(f"/players/{seat}/bot", level="easy").status_code == 200
        wait_until(lambda: party.stored_taps)
        server.kill()
        before = party.stored_taps
        server.start()
        wait_until(lambda: len(party.stored_taps) >= len(before) + 3)
        assert party.stored_taps[: len(before)] == before
