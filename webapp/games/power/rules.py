"""The rules of POWER, in the order of docs/playing/power.md.

A turn is a short list of steps. A move answers the first step and may put others in its place.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from random import Random

from webapp.games.notation import checked_options
from webapp.games.phrases import say, say_count
from webapp.games.power.edits import change, earn, give_back, step_done, take, tell, then, without
from webapp.games.power.moves import (
    Act,
    Action,
    Character,
    Deal,
    Draw,
    Flip,
    Move,
    Redeal,
    Say,
    Swap,
    Word,
)
from webapp.games.power.state import (
    HAND_SIZE,
    Browse,
    Cause,
    Claim,
    Debt,
    Effect,
    Event,
    Happened,
    Options,
    Player,
    Replace,
    Sighting,
    State,
    Turn,
    copies,
)
from webapp.games.protocol import IllegalMove, Seat
from webapp.games.secrecy import SecretlyIllegal


def read_options(given: Mapping[str, object], seats: int) -> Options:
    allowed = {
        "first": tuple(range(seats)),
        "block_limit": (3, 1, None),
        "keep_shown": (False, True),
        "bluff_blocks": (False, True),
    }
    return Options(**checked_options(given, allowed))


def start(seats: int, options: Options) -> State:
    deck = tuple(sorted(list(Character) * copies(seats)))
    return State(options, (Player(),) * seats, deck, options.first)


def chance(state: State, rng: Random) -> Move | None:
    if not state.dealt:
        return Deal(tuple(rng.sample(state.deck, HAND_SIZE * len(state.players))))
    return Draw(rng.choice(state.deck)) if isinstance(state.step, Replace) else None


def waiting(state: State) -> tuple[Seat, ...]:
    match state.step:
        case Claim(undecided=undecided):
            return undecided
        case Turn(seat) | Debt(seat) | Browse(seat):
            return (seat,)
    return ()


def silence(state: State) -> list[Move]:
    claim = state.step
    return [Say(seat, Word.ALLOW) for seat in claim.undecided] if isinstance(claim, Claim) else []


def winners(state: State) -> tuple[Seat, ...]:
    """The last player with a live card."""
    living = state.living
    return living if len(living) == 1 else ()


def legal(state: State) -> list[Move]:
    return [move for seat in waiting(state) for move in choices(state, seat)]


def choices(state: State, seat: Seat) -> list[Move]:
    """What one seat may do now."""
    if seat not in waiting(state):
        return []
    player = state.players[seat]
    held = sorted(set(player.hand))
    match state.step:
        case Turn():
            return [
                Act(seat, action, target)
                for action in Action
                if action.cost <= player.dollars
                for target in (state.rivals(seat) if action.targeted else (None,))
            ]
        case Browse():
            deck = sorted(set(state.deck))
            swaps = [Swap(seat, old, new) for old in held for new in deck if old != new]
            return [Say(seat, Word.KEEP), *swaps]
        case Debt() as debt:
            defences = [word for word in (Word.LAWYER, Word.BLOCK) if not _bar(state, debt, word)]
            return [*(Flip(seat, card) for card in held), *(Say(seat, word) for word in defences)]
    return [Say(seat, Word.CALL), Say(seat, Word.ALLOW)]


def apply(state: State, move: Move) -> State:
    return _carry_on(_answer(state, move))


def _answer(state: State, move: Move) -> State:
    step = state.step
    if not state.dealt:
        if not isinstance(move, Deal):
            raise IllegalMove(say("The cards have not been dealt yet."))
        return _deal(state, move)
    if move.seat is not None and move.seat not in waiting(state):
        raise IllegalMove(_why_not_asked(state, move.seat))
    rest = step_done(state)
    match step, move:
        case Turn(), Act() as act:
            return _act(rest, act)
        case Turn(), Redeal() as redeal:
            return _redeal(state, redeal)
        case Claim() as claim, Say(seat, Word.ALLOW):
            return _allow(rest, claim, seat)
        case Claim() as claim, Say(seat, Word.CALL):
            return _call(rest, claim, seat)
        case Replace(seat), Draw(card):
            return _draw(rest, seat, card)
        case Debt(seat), Flip(card=card):
            return _flip(rest, seat, card)
        case Debt() as debt, Say(word=Word.LAWYER | Word.BLOCK as word):
            return _defend(rest, debt, word)
        case Browse(seat), Swap() as swap:
            return _browsed(give_back(take(rest, seat, swap.take), seat, swap.give), seat)
        case Browse(seat), Say(word=Word.KEEP):
            return _browsed(rest, seat)
    raise IllegalMove(_WANTED.get(type(step)) or say("The game is over."))


_WANTED: dict[type, str] = {
    Turn: say("That cannot be done now: an action has to be chosen."),
    Claim: say("That cannot be done now: the claim has to be called or allowed."),
    Replace: say("That cannot be done now: the shown card has to be replaced."),
    Debt: say("That cannot be done now: a card is owed."),
    Browse: say("That cannot be done now: the Politician has to swap or keep."),
}


def _why_not_asked(state: State, seat: Seat) -> str:
    if not state.players[seat].alive:
        return say("You are out of the game.")
    match state.step:
        case Claim(seat=claimant) if claimant == seat:
            return say("Your claim is for the others to answer.")
        case Claim():
            return say("You have already allowed this claim.")
        case Replace():
            return say("The shown card has to be replaced first.")
    return say("It is not your turn.")


def _require_size(deal: Deal | Redeal, wanted: int) -> None:
    if len(deal.cards) != wanted:
        raise IllegalMove(
            say_count(
                "The deal needs %(num)d card, not %(given)d.",
                "The deal needs %(num)d cards, not %(given)d.",
                wanted,
                given=len(deal.cards),
            )
        )


def _deal(state: State, deal: Deal) -> State:
    _require_size(deal, HAND_SIZE * len(state.players))
    if extra := Counter(deal.cards) - Counter(state.deck):
        most = copies(len(state.players))
        raise IllegalMove(
            say(
                "There are only %(copies)d copies of %(given)s.",
                copies=most,
                given=next(iter(extra)),
            )
        )
    for index, card in enumerate(deal.cards):
        state = take(state, Seat(index // HAND_SIZE), card)
    return then(tell(state, Event(Happened.DEALT, state.turn)), Turn(state.turn))


# A turn


def _act(state: State, act: Act) -> State:
    action = act.action
    if action.cost > state.players[act.seat].dollars:
        raise IllegalMove(say("You need $%(dollars)d for that.", dollars=action.cost))
    if action.targeted and act.target not in state.rivals(act.seat):
        raise IllegalMove(say("The target must be another player who is still in."))
    state = tell(state, Event(Happened.ACTED, act.seat, act.target, action, action.claims))
    if action.claims:
        return then(state, Claim(act.seat, action.claims, act, state.rivals(act.seat)))
    return _go_ahead(state, act)


def _go_ahead(state: State, act: Act) -> State:
    """The price is paid now, whatever becomes of the effect."""
    return then(earn(state, act.seat, -act.action.cost), Effect(act))


def _take_effect(state: State, act: Act) -> State:
    if act.target is not None:
        return then(state, Debt(act.target, Cause.OVERTHROWN, blockable=act))
    if act.action is Action.POLITICIAN:
        return then(state, Browse(act.seat))
    state = earn(state, act.seat, act.action.income)
    return tell(state, Event(Happened.EARNED, act.seat, action=act.action))


def _browsed(state: State, seat: Seat) -> State:
    """The table hears the same thing whether or not the Politician swapped."""
    seen = Sighting(seat, state.events_so_far, state.deck, state.players[seat].hand)
    return tell(replace(state, sightings=(*state.sightings, seen)), Event(Happened.BROWSED, seat))


def _carry_on(state: State) -> State:
    """Run the steps that need no decision, and pass the turn when none is left."""
    while not winners(state):
        match state.step:
            case Effect(act):
                state = _take_effect(step_done(state), act)
            case Debt(seat) if not state.players[seat].alive:
                state = step_done(state)
            case None:
                turn = next((seat for seat in state.living if seat > state.turn), state.living[0])
                return replace(state, turn=turn, steps=(Turn(turn),))
            case _:
                return state
    return replace(state, steps=())


# Losing a card


def _flip(state: State, seat: Seat, card: Character) -> State:
    player = state.players[seat]
    hand = without(player.hand, card, say("You do not hold that card."))
    state = change(state, seat, hand=hand, dead=(*player.dead, card), blocks=0)
    state = tell(state, Event(Happened.FLIPPED, seat, character=card))
    return state if hand else tell(state, Event(Happened.WENT_OUT, seat))


# Calling a bluff


def _allow(state: State, claim: Claim, seat: Seat) -> State:
    state = tell(state, Event(Happened.ALLOWED, seat, claim.seat, character=claim.character))
    if undecided := tuple(each for each in claim.undecided if each != seat):
        return then(state, replace(claim, undecided=undecided))
    state = tell(state, Event(Happened.STOOD, claim.seat, character=claim.character))
    return _uphold(state, claim)


def _call(state: State, claim: Claim, caller: Seat) -> State:
    true = claim.character in state.players[claim.seat].hand
    outcome = Happened.CALLED_TRUTH if true else Happened.CALLED_BLUFF
    state = tell(state, Event(outcome, caller, claim.seat, character=claim.character))
    if true:
        # Each step goes in front of the last: replace the card, pay for the call, then act.
        state = then(_uphold(state, claim), Debt(caller, Cause.WRONG_CALL))
        return _show(state, claim.seat, claim.character)
    if claim.is_block:  # The overthrow still lands, with no second block.
        state = then(state, Debt(claim.seat, Cause.OVERTHROWN))
    return then(state, Debt(claim.seat, Cause.CAUGHT))


def _uphold(state: State, claim: Claim) -> State:
    return _blocked(state, claim.act, claim.seat) if claim.is_block else _go_ahead(state, claim.act)


# The two defences


def _bar(state: State, debt: Debt, defence: Word) -> IllegalMove | None:
    """Why this defence cannot be used, if it cannot."""
    player = state.players[debt.seat]
    if defence is Word.LAWYER:
        if debt.cause is not Cause.WRONG_CALL:
            return IllegalMove(say("The Lawyer only saves you from a wrong call."))
        held = Character.LAWYER in player.hand
        return None if held else SecretlyIllegal(say("You do not hold the Lawyer."))
    if not debt.blockable:
        return IllegalMove(say("Only an overthrow can be blocked, and only once."))
    if player.blocks == state.options.block_limit:
        return IllegalMove(say("You cannot block again until you have lost a card."))
    if state.options.bluff_blocks or Character.BUSINESSMAN in player.hand:
        return None
    return SecretlyIllegal(say("You do not hold the Businessman."))


def _defend(state: State, debt: Debt, defence: Word) -> State:
    if refusal := _bar(state, debt, defence):
        raise refusal
    seat, overthrow = debt.seat, debt.blockable
    if overthrow is None:
        state = tell(state, Event(Happened.SHOWED_LAWYER, seat, character=Character.LAWYER))
        return _show(state, seat, Character.LAWYER)
    card = Character.BUSINESSMAN
    if state.options.bluff_blocks:
        state = tell(state, Event(Happened.CLAIMED_BLOCK, seat, overthrow.seat, character=card))
        return then(state, Claim(seat, card, overthrow, state.rivals(seat)))
    return _show(_blocked(state, overthrow, seat), seat, card)


def _blocked(state: State, overthrow: Act, seat: Seat) -> State:
    state = change(state, seat, blocks=state.players[seat].blocks + 1)
    event = Event(Happened.BLOCKED, seat, overthrow.seat, character=Character.BUSINESSMAN)
    return tell(state, event)


# A shown card


def _show(state: State, seat: Seat, card: Character) -> State:
    if state.options.keep_shown:
        return state
    return then(give_back(state, seat, card), Replace(seat))


def _draw(state: State, seat: Seat, card: Character) -> State:
    return tell(take(state, seat, card), Event(Happened.REPLACED, seat))


# A seat that changes hands


def for_new_holder(state: State, seat: Seat, rng: Random) -> list[Move] | None:
    if not isinstance(state.step, Turn):
        return None
    hand = state.players[seat].hand
    return [Redeal(seat, tuple(rng.sample(sorted(state.deck + hand), len(hand))))]


def _redeal(state: State, redeal: Redeal) -> State:
    seat = redeal.owner
    if seat >= len(state.players):
        raise IllegalMove(say("There is no seat %(seat)d.", seat=seat))
    hand = state.players[seat].hand
    _require_size(redeal, len(hand))
    for card in hand:
        state = give_back(state, seat, card)
    for card in redeal.cards:
        state = take(state, seat, card)
    return tell(state, Event(Happened.REDEALT if hand else Happened.FORGOT, seat))
