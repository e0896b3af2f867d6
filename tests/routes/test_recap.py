import pytest

from tests.games.deals import election, lay_round, power
from tests.support.phone import HTMX, soup, words

# Ana bluffs and is believed; Ben bluffs twice and is caught both times.
TWO_CATCHES = [
    *("0 politician", "1 allow", "0 keep"),
    *("1 banker", "0 call", "1 flip lawyer"),
    *("0 banker", "1 allow"),
    *("1 ceo 0", "0 call", "1 flip politician"),
]


def test_power_reveals_every_claim_and_names_the_highlights(room):
    ana, _ = room.seat(power(moves=TWO_CATCHES))
    page = ana.page("/games/1/recap")
    assert [words(claim) for claim in page.select(".claims li")] == [
        "Ana: Politician Got away with it Lie",
        "Ben: Banker Caught by Ana Lie",
        "Ana: Banker Believed Truth",
        "Ben: CEO against Ana Caught by Ana Lie",
    ]
    assert [words(hand) for hand in page.select(".hands li")] == [
        "Ana $7 Banker CEO",
        "Ben Out Lawyer, dead Politician, dead",
    ]
    assert "Ana, with 1 bluff that nobody called." in words(page)
    assert "Ana caught Ben’s false CEO. It was a knockout." in words(page)


def test_election_charts_the_lead_and_says_it_in_words(room):
    # Ana wins all ten twos, threes and fours; then Ben all ten fours, fives and sixes.
    high, low = "A A A A K K K K Q Q", "2 2 2 2 3 3 3 3 4 4"
    game = election(money=(f"{high} {low}", f"{low} {high}"), rounds=2)
    first, second = 4 * 2 + 4 * 3 + 2 * 4, 2 * 4 + 4 * 5 + 4 * 6
    ana, _ = room.seat(lay_round(lay_round(game)))
    page = ana.page("/games/1/recap")
    assert [words(each) for each in page.select(".chart li")] == [
        f"After round 1 Ana led by {first}",
        f"After round 2 Ben led by {second - first}",
    ]
    # Ana's 28 falls to 24, 20, 15, 10 and 5; one contest is level; the last four are Ben's.
    bars = [page.select_one(f".chart path.p{seat}")["d"].count("z") for seat in (0, 1)]
    assert bars == [10 + 5, 4]
    assert "Ben took the Miners with a queen against a 4." in words(page)


@pytest.mark.parametrize(
    ("position", "line"),
    [(election(), "before any votes were counted"), (power(), "no lies to reveal")],
)
def test_a_game_conceded_at_once_says_so(room, position, line):
    ana, _ = room.seat(position)
    ana.post("/concede", number=1, seat=0)
    assert "Ana conceded, and Ben won." in ana.sees("/games/1/recap")
    assert line in ana.sees("/games/1/recap")


def test_htmx_gets_it_as_a_fragment_with_its_links(room):
    ana, _ = room.seat(power(moves=TWO_CATCHES))
    fragment = soup(ana.get("/games/1/recap", headers=HTMX))
    assert not fragment.select("html")
    links = [link["href"] for link in fragment.select("a")]
    assert links == [f"{ana.table}/games/1{end}" for end in ("/coach", "", ".json")]


@pytest.mark.parametrize("path", ["/games/1/recap", "/games/1", "/games/1?move=1"])
def test_nothing_is_revealed_until_the_game_is_over(room, path):
    ana, _ = room.seat(power(moves=TWO_CATCHES[:3]))
    response = ana.get(path)
    assert response.status_code == 403
    assert not soup(response).select(".recap, .hands")
    assert ana.get(path.replace("/1", "/2")).status_code == 404
