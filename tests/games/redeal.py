"""Dealing afresh whatever a seat cannot see, to prove that nothing it is shown depends on it."""

from collections import Counter, defaultdict
from dataclasses import replace

from webapp.games.election.cards import VOTE_DECK, Card, Rank
from webapp.games.power.moves import Character
from webapp.games.power.state import NEW_CARDS, NEW_HOLDER, Browse, Happened, Replace, copies

_DECK = "deck"
_SHOWN = (Happened.CALLED_TRUTH, Happened.SHOWED_LAWYER)


def redeal(position, seat, rng):
    """The same position, with other secrets in its `state`. Seat None sees only what is public.

    `moves` is left alone, so the result no longer replays to its own state.
    """
    deal = {"election": _redeal_election, "power": _redeal_power}[position.game.name]
    return replace(position, state=deal(position.state, seat, rng))


def _shuffled(cards, rng):
    return tuple(rng.sample(list(cards), len(cards)))


def _redeal_election(state, seat, rng):
    buried = sum(event.new_vote is not None for event in state.log)  # Everyone saw these go under.
    unseen = max(len(state.votes) - buried, 0)
    state = replace(state, votes=_shuffled(state.votes[:unseen], rng) + state.votes[unseen:])
    for owner in range(len(state.money)):
        state = _redeal_money(state, owner, owner != seat, rng)
    return state


def _redeal_money(state, owner, unseen, rng):
    """Shuffle one deck, together with its drawn and face-down cards if those are `unseen`."""
    face_down = unseen and state.options.face_down and not state.finished
    slots = [slot for slot, each in enumerate(state.contests) if face_down and each.money[owner]]
    in_hand = unseen and state.turn == owner and isinstance(state.drawn, Rank)
    ranks = [state.contests[slot].money[owner] for slot in slots] + [state.drawn] * in_hand

    pool = list(state.money[owner])
    for rank in ranks:  # A card loses its suit once drawn, so any suit not in the deck will do.
        pool.append(next(card for card in VOTE_DECK if card.rank is rank and card not in pool))
    taken = rng.sample([card for card in pool if isinstance(card, Card)], len(ranks))

    contests, decks = list(state.contests), list(state.money)
    for slot, card in zip(slots, taken, strict=False):
        contests[slot] = contests[slot].with_money(owner, card.rank)
    decks[owner] = _shuffled([card for card in pool if card not in taken], rng)
    drawn = taken[-1].rank if in_hand else state.drawn
    return replace(state, contests=tuple(contests), money=tuple(decks), drawn=drawn)


def _redeal_power(state, seat, rng):
    """Exchange unseen cards at random, undoing any exchange that the seat could disprove."""
    piles = {each: list(player.hand) for each, player in enumerate(state.players) if each != seat}
    piles[_DECK] = list(state.deck)
    places = [(pile, index) for pile, cards in piles.items() for index in range(len(cards))]
    fits = _evidence(state, seat)
    for _ in range(5 * len(places)):
        (one, i), (two, j) = rng.choice(places), rng.choice(places)
        piles[one][i], piles[two][j] = piles[two][j], piles[one][i]
        if not (fits(one, piles[one]) and fits(two, piles[two])):
            piles[one][i], piles[two][j] = piles[two][j], piles[one][i]
    return replace(
        state,
        deck=tuple(sorted(piles[_DECK])),
        players=tuple(
            replace(player, hand=tuple(sorted(piles.get(each, player.hand))))
            for each, player in enumerate(state.players)
        ),
        sightings=tuple(
            seen if seen in _own_looks(state, seat) else _another_sighting(state, seen, rng)
            for seen in state.sightings
        ),
    )


def _evidence(state, seat):
    """A test of whether a hand, or the deck, could hold some cards, for all that `seat` knows."""
    holds, lacks = _known_of_hands(state)
    in_deck, may_have_left = _known_of_deck(state, seat)
    just_shown = {state.log[-1].character} if isinstance(state.step, Replace) else set()

    def fits(pile, cards):
        if pile == _DECK:
            missing = (Counter(in_deck) - Counter(cards)).total()
            return missing <= may_have_left and just_shown <= set(cards)
        return holds[pile] <= set(cards) and lacks[pile].isdisjoint(cards)

    return fits


def _known_of_hands(state):
    """By seat: the cards shown and kept, and those a caught bluff proved to be missing."""
    holds, lacks = defaultdict(set), defaultdict(set)
    for event in state.log:
        owner = event.other if event.kind is Happened.CALLED_TRUTH else event.seat
        blocked_openly = event.kind is Happened.BLOCKED and not state.options.bluff_blocks
        if state.options.keep_shown and (event.kind in _SHOWN or blocked_openly):
            holds[owner].add(event.character)
        elif event.kind is Happened.CALLED_BLUFF:
            lacks[event.other].add(event.character)
        elif event.kind is Happened.FLIPPED:
            holds[owner].discard(event.character)
        elif event.kind in NEW_CARDS:
            holds[owner], lacks[owner] = set(), set()
    return holds, lacks


def _known_of_deck(state, seat):
    """Cards that `seat` has seen in the deck, and how many of them may have left it since."""
    if state.step == Browse(seat):
        return state.deck, 0
    if own := _own_looks(state, seat):
        since = state.log[own[-1].at + 1 :]
        drawn = {Happened.REPLACED: 1, Happened.BROWSED: 1, Happened.REDEALT: 2}
        return own[-1].deck, sum(drawn.get(event.kind, 0) for event in since)
    return (), 0


def _own_looks(state, seat):
    """An earlier holder's looks at the deck are as secret as a rival's."""
    return [
        seen
        for seen in state.sightings
        if seen.seat == seat
        and not any(e.seat == seat and e.kind in NEW_HOLDER for e in state.log[seen.at :])
    ]


def _another_sighting(state, seen, rng):
    dead = Counter(e.character for e in state.log[: seen.at] if e.kind is Happened.FLIPPED)
    live = Counter(dict.fromkeys(Character, copies(len(state.players)))) - dead
    cards = rng.sample(list(live.elements()), len(seen.hand) + len(seen.deck))
    hand, deck = cards[: len(seen.hand)], cards[len(seen.hand) :]
    return replace(seen, hand=tuple(sorted(hand)), deck=tuple(sorted(deck)))
