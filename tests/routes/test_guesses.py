"""Those who are out, and watchers, guess at each claim."""

import pytest

from tests.games.deals import power
from tests.support.phone import soup, words
from webapp.tables.this_game import guesses

THREE = ("banker ceo", "lawyer politician", "businessman ceo")
CY_GOES_OUT = ["2 banker", "1 call", "2 flip ceo", "0 ceo 2", "1 allow", "2 allow"]
CY_GOES_OUT += ["2 flip businessman"]


def watcher_of(room, phone):
    watcher = room.phone(phone.table)
    watcher.get()
    return watcher


def guess(room, phone, what):
    return phone.post("/guess", guess=what, prompt=room.table(phone).match.prompt)


def test_only_those_with_no_live_card_are_asked(room):
    ana, ben, cy = room.seat(power(THREE, [*CY_GOES_OUT, "1 banker"], first=2))
    phones = (ana, ben, cy, watcher_of(room, ana))
    assert [bool(each.page().select("[name=guess]")) for each in phones] == [0, 0, 1, 1]
    assert [guess(room, each, "bluff").status_code for each in phones] == [403, 403, 200, 200]


def test_a_guess_shows_to_nobody_else_and_its_truth_to_nobody(room):
    seen = []
    for hers in ("banker ceo", "ceo ceo"):
        ana, ben = room.seat(power((hers, "lawyer politician"), ["0 banker"]))
        watcher, before = watcher_of(room, ana), (ben.sees(), ben.sees("/log"))
        answer = guess(room, watcher, "bluff")
        assert "You say it’s a bluff" in words(soup(answer))
        assert (ben.sees(), ben.sees("/log")) == before
        seen.append((answer.text + watcher.get("/log").text).replace(room.table(ana).code, ""))
    assert seen[0] == seen[1]


def test_a_guess_does_not_hold_up_the_countdown(room):
    ana, ben = room.seat(power(moves=["0 banker"]))
    room.wait(19, here=[ana, ben])
    guess(room, watcher_of(room, ana), "true")
    room.wait(1, here=[ana, ben])
    assert room.table(ana).match.position.moves[-1] == "1 allow"


def test_a_late_guess_is_refused_and_a_second_changes_nothing(room):
    ana, ben = room.seat(power(moves=["0 banker"]))
    watcher, prompt = watcher_of(room, ana), ben.prompt
    guess(room, watcher, "true")
    assert "You say it’s true" in words(soup(guess(room, watcher, "bluff")))
    ben.play("1 allow", "1 banker")
    assert watcher.post("/guess", guess="true", prompt=prompt).status_code == 409
    assert guess(room, watcher, "maybe").status_code == 422


def test_a_guess_is_still_acknowledged_once_its_claim_has_closed(room):
    ana, ben = room.seat(power(moves=["0 banker"]))
    watcher, other = watcher_of(room, ana), watcher_of(room, ana)
    guess(room, watcher, "true")
    ben.play("1 allow")
    told = ["Your last guess is in" in each.sees() for each in (watcher, other, ana, ben)]
    assert told == [True, False, False, False]


def test_guesses_have_a_limit(room, monkeypatch):
    monkeypatch.setattr(guesses, "MOST_GUESSES", 1)
    ana, _ = room.seat(power(moves=["0 banker"]))
    assert [guess(room, watcher_of(room, ana), "true").status_code for _ in "12"] == [200, 422]


@pytest.mark.parametrize(
    ("cys", "line"),
    [(("bluff", "true"), "Cy, with 2 of 2 right"), (("true", "bluff"), "a watcher, with 1 of 2")],
)
def test_the_recap_names_the_best_reader(room, open_room, cys, line):
    ana, ben, cy = room.seat(power(THREE, [*CY_GOES_OUT, "1 banker"], first=2))
    watcher = watcher_of(room, ana)
    guess(room, cy, cys[0]), guess(room, watcher, "true")
    ana.play("0 allow", "0 banker")
    guess(room, cy, cys[1]), guess(room, watcher, "true")
    ana.does("/end", number=1), ben.does("/end", number=1)
    assert f"Best reader: {line}" in open_room().phone(ana.table).sees("/games/1/recap")


def test_everyone_who_guessed_learns_their_score_even_if_all_were_wrong(room):
    ana, ben, cy = room.seat(power(THREE, [*CY_GOES_OUT, "1 banker"], first=2))
    watcher = watcher_of(room, ana)
    guess(room, cy, "true"), guess(room, watcher, "true")
    ana.does("/end", number=1), ben.does("/end", number=1)
    assert "Your guesses: 0 of 1 right. A watcher: 0 of 1 right." in cy.sees("/games/1/recap")
    assert "Cy: 0 of 1 right. Your guesses: 0 of 1 right." in watcher.sees("/games/1/recap")
    assert "Best reader" not in ana.sees("/games/1/recap")


def test_the_viewer_says_when_it_was_the_countdown_that_answered(room):
    ana, ben = room.seat(power(moves=["0 banker"]))
    room.wait(20, here=[ana, ben])
    ben.does("/concede", number=1, seat=1)
    assert "The countdown ran out. Ben did not call." in ana.sees("/games/1?move=2")
    assert "countdown" not in ana.sees("/games/1?move=1")


def test_a_player_who_moves_to_another_phone_cannot_guess_again(room):
    ana, _ = room.seat(power(moves=["0 banker"]))
    cy, prompt = room.phone(ana.table).join("Cy"), room.table(ana).match.prompt
    cy.does("/guess", guess="bluff", prompt=prompt)
    moved = room.phone().take_seat(cy.link_for(2))
    moved.does("/guess", guess="true", prompt=prompt)
    assert [note.guess.bluff for note in room.table(ana).match.notes if note.guess] == [True]
