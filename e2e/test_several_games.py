"""A whole evening: four phones, both games, a latecomer, someone who leaves, and a restart."""

import pytest
from playwright.sync_api import expect

from e2e.player import Party, Player
from tests.games.deals import power


def play_out_election(party):
    """Whatever is dealt: each takes the first row that is free, and passes up any joker."""
    while not party[0].screen.locator(".finale").count():
        [mover] = [phone for phone in party if phone.screen.locator(".drawn").count()]
        place = mover.screen.locator('[value*=" place "]')
        mover.play(place.first.get_attribute("value") if place.count() else "0 keep")
        party.catch_up()


@pytest.mark.extended
def test_a_whole_evening(sit, new_phone, server):
    hands = ("banker ceo", "lawyer politician", "lawyer politician")
    party = sit(power(hands))
    ana, ben, cy = party

    # POWER for three. Dee arrives while Ben is calling a real CEO.
    party.play("0 ceo 1", "1 call")
    dee = Player(new_phone()).visit(ana.page.url)
    dee.open("Take a seat")
    dee.page.get_by_label("Your name").fill("Dee")
    dee.tap("Take a seat for the next game")
    dee.sees("watching until your game comes")
    party.append(dee)
    party.catch_up()
    party.play("1 flip", "1 flip", "2 banker", "0 call", "2 flip")

    server.kill()
    server.start()
    party.play("0 collect", "2 ceo 0", "0 call", "2 flip")
    party.sees("Ana wins!")
    party.sees("Tonight: Ana 1")

    # Election: the winner stays on, and Dee has waited longest.
    ana.tap("Change game")
    ana.tap("Play Election instead")
    ana.press("#options > summary")
    ana.page.get_by_role("group", name="Rounds").get_by_label("1").click()
    ben.sees("Next: Ana and Dee")
    ana.tap("Deal the cards")
    party.sees("1 of 1")
    party.catch_up()
    play_out_election(party)

    # Back to POWER. Cy goes home without answering, and the game starts without him.
    ana.tap("Change game")
    ana.tap("Play POWER instead")
    for phone in (ben, dee):
        phone.tap("Play POWER")
    ana.tap("Back to the last result")
    ana.tap("Play POWER")
    dee.sees("Waiting for Cy to accept")
    cy.leave()
    server.advance(22)
    here = Party([ana, ben, dee])
    here.sees("Everyone has two cards")
    expect(dee.screen.locator(".players .away")).to_contain_text("Cy")

    # It is late.
    ben.open("Menu", "End the game")
    ben.tap("Yes, end it")
    dee.tap("End it")
    here.sees("Ben ended it early")
    ana.open("Menu", "Delete the table")
    ana.tap("Yes, delete it")
    for phone in (ben, dee):
        expect(phone.page.locator("main")).to_contain_text("Ana deleted it")
    expect(ana.page.get_by_role("link", name="Open a saved game")).to_be_attached()
