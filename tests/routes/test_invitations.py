"""Codes as people type them, and links that work from another phone."""

from types import SimpleNamespace

import pytest

from tests.support.phone import soup
from webapp.tables.codes import ALPHABET, read_code


@pytest.mark.parametrize(
    "typed",
    [
        "KXQ7M",
        "kxq7m",
        " kx q7m ",
        "KX-Q7\N{EN DASH}M",
        "KXQ\N{FULLWIDTH DIGIT SEVEN}M",
        "http://192.168.1.9:8000/t/KXQ7M",
        "Join us: https://example.org/t/kxq7m/?from=chat.",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == "KXQ7M"


@pytest.mark.parametrize("typed", ["", "KXQ7", "KXQ7MM", "KXQ0M", "https://example.org/"])
def test_anything_else_is_not_a_code(typed):
    assert read_code(typed) is None


def test_codes_have_no_vowels_and_no_look_alikes():
    assert set(ALPHABET).isdisjoint("AEIOUY01L")
    assert not any(set(pair) <= set(ALPHABET) for pair in ("2Z", "5S", "6G", "8B"))


def test_a_typed_code_leads_to_its_table(room):
    table = room.phone().open_table("power").table
    typed = "-".join(table.removeprefix("/t/").lower())
    assert room.phone().client.get("/join", query_string={"code": typed}).location == table


@pytest.mark.parametrize("path", ["/t/KXQ7M", "/t/hello", "/join?code=KXQ7M", "/join"])
def test_an_unknown_table_gets_a_page_to_try_again_from(room, path):
    response = room.phone().client.get(path)
    assert response.status_code == 404
    assert soup(response).select('form[action="/join"]')


def have_addresses(monkeypatch, *addresses):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=each)]) for each in addresses]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


def invitation(phone, host):
    page = soup(phone.get("/invite", headers={"Host": host}))
    return page.select_one("input[readonly]")["value"].removesuffix(phone.table)


@pytest.mark.parametrize(
    ("host", "shared"),
    [
        ("localhost:8000", "192.168.1.9:8000"),
        ("127.0.0.1", "192.168.1.9"),
        ("[::1]:8000", "192.168.1.9:8000"),
        ("party.example:8000", "party.example:8000"),
    ],
)
def test_an_invitation_from_localhost_has_the_home_network_address(room, monkeypatch, host, shared):
    have_addresses(monkeypatch, "127.0.0.1", ("fe80::1", 0, 2), "172.17.0.1", "192.168.1.9")
    phone = room.phone().open_table("power")
    assert invitation(phone, host) == f"http://{shared}"
    here, there = (phone.get("/qr.svg", headers={"Host": each}).data for each in (host, shared))
    assert here == there


def test_with_no_home_network_an_invitation_keeps_localhost(room, monkeypatch):
    have_addresses(monkeypatch, "127.0.0.1")
    assert invitation(room.phone().open_table("power"), "localhost") == "http://localhost"


def test_an_invitation_survives_adapters_that_cannot_be_listed(room, monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr("ifaddr.get_adapters", refuse)
    assert invitation(room.phone().open_table("power"), "localhost") == "http://localhost"


@pytest.mark.parametrize("host", ["localhost:99999", "a." * 2000 + "example"], ids=["port", "long"])
def test_a_senseless_host_is_refused(room, monkeypatch, host):
    have_addresses(monkeypatch, "192.168.1.9")
    phone = room.phone().open_table("power")
    assert phone.get("/qr.svg", environ_overrides={"HTTP_HOST": host}).status_code == 400
