"""Every kind of screen, reached as a player reaches it. Each leg yields (name, page)."""

from playwright.sync_api import expect

from e2e import games
from e2e.player import Player
from tests.games.deals import election, lay_round, power, random_game

LONG_NAMES = [
    "Wolfeschlegelsteinhausen",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "عبد الرحمن بن عبد العزيز",
    "🎉" * 24,
    "<script>alert(1)</script",
    *(f"Maximiliana Montgomery {n}" for n in range(5)),
]
TEN_HANDS = ["banker ceo", "lawyer politician"] * 5
LONGEST_CARDS = ["businessman politician", "banker ceo", "lawyer ceo", "banker lawyer"]


def the_way_in(sit, new_phone):
    host, guest = Player(new_phone()), Player(new_phone())
    host.page.goto("/t/22222")
    yield "unknown table", host.page
    host.page.goto("/")
    host.button("computer").first.click()
    host.ready()
    yield "election lobby", host.page
    host.page.goto("/")
    yield "home", host.page
    host.button("A phone each").last.click()
    guest.visit(host.ready().page.url)
    yield "invited", guest.page
    guest.page.get_by_label("Your name").fill(LONG_NAMES[1])
    guest.tap("Take a seat")
    guest.sees("to deal")
    yield "guest's lobby", guest.page
    host.tap("+ Bot")
    host.sees("Dotbot")
    host.press("#options > summary")
    yield "power lobby", host.page
    yield from _sheets(host, ["Menu", "Names and seats"])


def election_face_up(sit, new_phone):
    party = sit(
        games.one_round().play_all(games.ONE_ROUND_MOVES[:3]), [0, 1], players=LONG_NAMES[:2]
    )
    [phone] = party
    phone.slow_down()
    phone.page.get_by_role("radio").first.click()
    yield "laying a card", phone.page
    party.play(games.ONE_ROUND_MOVES[3])
    yield "joker", phone.page
    for row in phone.page.get_by_role("checkbox").all()[:2]:
        row.click()
    yield "a swap’s preview", phone.page
    phone.press(".confirm")
    expect(phone.screen.locator(".swings")).to_have_count(0)
    yield "swapped", phone.page
    yield from _sheets(phone, ["How to play"], ["Menu", "Log"], ["Menu", "End the game"], ["Menu"])
    phone.open("Menu", "Settings")
    phone.page.get_by_label("Face to face").check()
    yield "sheet: Settings", phone.page
    phone.tap("Close")
    yield "face to face", phone.page


def taking_a_card_back(sit, new_phone):
    position = election(games.VOTES, ("K", "Q", "J", "9"), ["0 place 0"])
    ana, others = sit(position, [0], [1, 2, 3], players=LONG_NAMES[:4])
    ana.tap("Take back")
    expect(others.button("Approve")).to_be_visible()
    yield "asking to take a card back", ana.page
    yield "asked to let it be", others.page


def election_secret_ballot(sit, new_phone):
    [phone] = sit(lay_round(election(games.VOTES, ("K 4 9 5", "Q 9 9 3"), face_down=True)), [0, 1])
    yield "the count", phone.page
    phone.play("0 place 3")
    yield "secret ballot, covered", phone.page
    phone.uncover()
    yield "secret ballot, uncovered", phone.page
    [phone] = sit(games.FINISHED["election"], [0, 1])
    expect(phone.page.locator(".luck a")).to_have_count(0)
    yield "election over", phone.page
    phone.open("Review")
    phone.sees("Download")
    yield "election, the review", phone.page


def power_for_ten(sit, new_phone):
    party = sit(power(TEN_HANDS), range(10), players=LONG_NAMES)
    [phone] = party
    yield "ten, the opening look", phone.page
    phone.reach_decision()
    yield "ten, on the table", phone.page
    yield from _sheets(phone, [LONG_NAMES[1]])
    phone.uncover()
    yield "ten, turn", phone.page
    phone.screen.locator("summary.ceo").click()
    yield "ten, target", phone.page
    phone.screen.locator("summary.ceo").click()
    party.play("0 ceo 1")
    phone.screen.locator('[value="1 call"]').click()
    yield "ten, who calls", phone.page
    party.play("1 call")
    phone.uncover()
    yield "ten, losing a card", phone.page
    party.play("1 lawyer", "1 flip", "1 politician", "0 allow")
    phone.uncover()
    yield "ten, politician", phone.page


def power_for_ten_on_own_phones(sit, new_phone):
    """The fullest board that a phone gets: shields, dead cards, a hand, a hint and messages."""
    hands = [*TEN_HANDS[:6], "businessman ceo", "businessman lawyer", *TEN_HANDS[8:]]
    blocks = ["0 ceo 6", *_allowing(0), "6 block", "* draw businessman"]
    blocks += ["1 ceo 7", *_allowing(1), "7 block", "* draw politician"]
    position = power(hands, [*blocks, *(f"{seat} collect" for seat in range(2, 6))])
    party = sit(position, [6], [*range(6), 7, 8, 9], players=LONG_NAMES)
    mine, others = party
    mine.allow_hints()
    others.tap("Approve")
    yield "ten, own turn", mine.page
    mine.press("summary.ceo")
    mine.press('[value="6 ceo 8"]')
    yield "ten, own target", mine.page
    mine.press("summary.ceo")
    mine.keep_messages()
    for reaction in ("Bravo", "No way", "Ouch"):
        others.open("React")
        others.tap(reaction)
        mine.sees(reaction)
    yield "ten, reactions", mine.page
    party.play("6 collect", "7 ceo 6")
    mine.press('[value="6 call"]')
    yield "ten, own call", mine.page
    others.press('[value="8 call"]')
    yield "ten, the others' call", others.page
    mine.page.context.set_offline(True)
    mine.tap("Yes, call it")
    expect(mine.page.get_by_text("waiting for a signal")).to_be_visible()
    yield "ten, no signal", mine.page
    [claimant, _] = sit(position.play("6 banker"), [6], [*range(6), 7, 8, 9], players=LONG_NAMES)
    yield "ten, waiting for nine", claimant.page


def _allowing(claimant):
    return [f"{seat} allow" for seat in range(10) if seat != claimant]


def power_on_own_phones(sit, new_phone):
    party = sit(
        games.five().play_all([*games.FIVE_MOVES[:3], "1 collect", "2 collect"]), [3], [0, 1, 2, 4]
    )
    dee, others = party
    watcher = Player(new_phone()).visit(dee.page.url)
    yield "own turn", dee.page
    party.play("3 ceo 2")
    yield "waiting", dee.page
    yield "watching", watcher.page
    party.play("2 call")
    yield "own decision, covered", dee.page
    yield from _sheets(dee, ["The cards"], ["React"], ["Invite"], ["Menu", "Names and seats"])
    others.open("Menu")
    others.tap("Pause for food")
    dee.sees("Paused")
    yield "paused", dee.page
    [phone] = sit(games.FINISHED["power"], [0, 1])
    expect(phone.page.locator(".luck a")).to_have_count(0)
    yield "power over", phone.page
    phone.open("Review")
    phone.sees("Download")
    yield "power, the review", phone.page


def with_hints(sit, new_phone):
    for name, position in (("election", election("6 6 K")), ("power", power(LONGEST_CARDS))):
        [phone] = sit(position, range(position.seats))
        phone.allow_hints()
        phone.uncover()
        phone.tap("Hint")
        expect(phone.screen.locator(".hint")).to_be_visible()
        yield f"{name}, a hint", phone.page


def tight_spots(sit, new_phone):
    """Short of room in ways that long names do not bring out."""
    *_, position = (each for each in random_game("election", 2, {}, seed=1) if each.waiting)
    [phone] = sit(position, [0, 1], players=["Player 1", "Player 2"])
    phone.reach_decision()
    yield "default names beside high scores", phone.page

    claims = [move for seat in range(10) for move in (f"{seat} banker", *_allowing(seat))]
    [phone] = sit(power(TEN_HANDS, claims), range(10), players=LONG_NAMES)
    phone.allow_hints()
    phone.reach_decision()
    yield "ten on the table, with hints", phone.page
    phone.press("summary.ceo")
    phone.press('[value="0 ceo 9"]')
    yield "ten on the table, a target", phone.page
    phone.uncover()
    phone.page.evaluate("document.getElementById('reconnecting').hidden = false")
    yield "a hand with no signal", phone.page

    laid = ["0 place 0", "1 place 0"]
    for drawn, rows in (("K", 1), ("rally", 1), ("X", 2)):
        position = election(games.VOTES, (f"9 {drawn}", "4"), laid, tricks=True)
        [phone] = sit(position, [0])
        phone.allow_hints()
        for row in range(rows):
            phone.screen.locator(".contests input").nth(row).click()
        expect(phone.screen.locator(".ask-hint")).to_be_visible()
        yield f"a hint on offer, with a row chosen for {drawn}", phone.page


def teaching(sit, new_phone):
    page = new_phone()
    for game, steps in (("election", (0, 3, 6)), ("power", (0, 4, 10))):
        for path in (f"/rules/{game}", *(f"/learn/{game}?at={step}" for step in steps)):
            page.goto(path)
            yield path, page
    page.goto("/records")
    yield "opening a file", page
    for game, finished in games.FINISHED.items():
        [phone] = sit(finished, [0, 1], players=LONG_NAMES[:2])
        phone.page.goto(f"{phone.page.url}/games/1?move=4")
        yield f"{game}, move by move", phone.page


def looking_back(sit, new_phone):
    for game, finished in games.FINISHED.items():
        [phone] = sit(finished, [0, 1], players=LONG_NAMES[:2])
        table, page = phone.page.url, phone.page
        page.goto(f"{table}/games/1/coach")
        expect(page.locator("form progress")).to_have_count(0)
        yield f"{game}, the coach", page
        page.goto(f"{table}/rivalry")
        yield f"{game}, the table's page", page
    for path in ("/", "/move", "/notifications"):
        page.goto(path)
        yield f"{path}, with a table", page


def _sheets(phone, *paths):
    for path in paths:
        phone.open(*path)
        if len(path) > 1:
            expect(phone.page.locator("#sheet-title")).to_contain_text(path[-1])
        expect(phone.page.get_by_role("dialog")).to_be_visible()
        yield f"sheet: {path[-1]}", phone.page
        phone.tap("Close")


LEGS = [
    the_way_in,
    election_face_up,
    taking_a_card_back,
    election_secret_ballot,
    power_for_ten,
    power_for_ten_on_own_phones,
    power_on_own_phones,
    with_hints,
    tight_spots,
    teaching,
    looking_back,
]
