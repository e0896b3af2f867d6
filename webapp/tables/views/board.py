"""Whose view of the game a phone gets. This is where secrets are kept or given out."""

from typing import Any

from msgspec import Struct

from webapp.games.position import Position
from webapp.games.protocol import Level, Seat
from webapp.tables import play, timers
from webapp.tables.identity import Phone
from webapp.tables.table import Match, Table
from webapp.tables.this_game import guesses, opening_look, taking_back


class TakeBack(Struct, frozen=True):
    """A move that this phone can ask to take back, or that someone has asked to."""

    seat: Seat
    #: Who has yet to agree; empty until they are asked.
    awaited: tuple[Seat, ...]
    #: To ask, or to agree.
    may_tap: bool


class Board(Struct, frozen=True):
    """A game from one point of view: all that a game's own templates need."""

    game: str
    view: Any
    #: What the whole room has seen.
    public_view: Any
    names: tuple[str, ...]
    prompt: str
    waiting: tuple[Seat, ...]
    #: This phone's seats, those of them that are waited for, and those that can answer from here.
    held: tuple[Seat, ...] = ()
    asked: tuple[Seat, ...] = ()
    acting: tuple[Seat, ...] = ()
    #: Whom to pass the phone to, when the decision needs their secrets.
    cover: Seat | None = None
    #: The seats whose secrets can be fetched.
    covered: tuple[Seat, ...] = ()
    #: The question is open to the whole table.
    open_question: bool = False
    #: The number, from 1, of a result that this phone has yet to dismiss.
    interlude: int = 0
    away: tuple[Seat, ...] = ()
    #: By seat, the level of the bot that plays it.
    levels: tuple[Level | None, ...] = ()
    bots: tuple[Seat, ...] = ()
    seconds_left: int | None = None
    #: Where claims are timed: the seconds after which a bystander's phone lets one stand.
    stands_after: int | None = None
    hints: bool = False
    #: Other people are playing on other phones.
    company: bool = False
    #: Someone else in the game could see this screen, so a hand starts face down.
    overlooked: bool = False
    #: This phone has a seat at the table, if not in this game.
    seated: bool = False
    #: This is one seat's view, shown over the public board at its player's asking.
    uncovered: bool = False
    #: That seat will be asked again straight after its move, so its hand stays uncovered.
    keeps_hand: bool = False
    #: This phone's seats that have yet to take the opening look, in the order that they will.
    yet_to_look: tuple[Seat, ...] = ()
    #: Whose opening look, on any phone, the bots are waiting for.
    looking: tuple[Seat, ...] = ()
    #: The privacy screen is for that look, and not for a decision.
    opening_look_next: bool = False
    #: The covered seats that have a card they have not seen.
    new_cards: tuple[Seat, ...] = ()
    #: Seats that wait for someone to join.
    open_seats: tuple[Seat, ...] = ()
    show_claims: bool = True
    #: This phone can guess at the open claim; and whether it has said that it is a bluff.
    may_guess: bool = False
    guessed_bluff: bool | None = None
    #: This phone's one player is whom the open question is aimed at.
    aimed_at: bool = False
    #: This phone has made a guess in this game.
    has_guessed: bool = False
    take_back: TakeBack | None = None
    #: People share this phone, and have nobody else to ask before taking a move back.
    takes_back_freely: bool = False
    on_tv: bool = False
    first_at_table: bool = False


def board_for(
    table: Table, match: Match, phone: Phone, now: float, uncovered: Seat | None
) -> Board:
    """`uncovered` is the seat whose player has just asked to see their secrets."""
    position, over = match.position, match.record.over
    game, state = position.game, position.state
    held = table.seats_held(phone)
    waiting = () if over else position.waiting
    asked = tuple(seat for seat in waiting if seat in held)
    open_question = not over and position.open_question
    shared = bool(held) and table.is_shared(phone) and game.needs_cover(state)

    players = {player.id: player for player in table.players}
    lineup = [(Seat(n), players[id_]) for n, id_ in enumerate(match.lineup) if id_ in players]
    phones = [player.phone for _, player in lineup if player.phone]
    countdown_due = timers.countdown_due(table)
    to_look = opening_look.yet_to_look(table, match, held) if shared and not over else ()
    hidden = shared and uncovered not in held and not over
    covered = tuple(seat for seat in game.still_in(state) if seat in held) if hidden else ()
    new_cards = tuple(seat for seat in covered if match.lineup[seat] in table.this_game.new_cards)

    viewer: Seat | None
    cover, opening_look_next = None, False
    if uncovered in held:
        viewer, acting = uncovered, tuple(seat for seat in asked if seat == uncovered)
    elif shared:
        openly = len(held) > 1 and game.decided_openly(state)
        if to_look:
            cover, opening_look_next = to_look[0], True
        elif asked and not open_question and (not openly or asked[0] in new_cards):
            cover = asked[0]
        viewer, acting = None, asked if cover is None else ()
    else:
        viewer, acting = next(iter(asked or held), None), asked

    may_guess = open_question and not asked and _may_guess(table, match, phone)
    return Board(
        game=game.name,
        view=match.public_view if viewer is None else position.view(viewer),
        public_view=match.public_view,
        names=match.record.players,
        prompt=match.prompt,
        waiting=waiting,
        held=held,
        asked=asked,
        acting=acting,
        cover=cover,
        covered=covered,
        open_question=open_question,
        interlude=0 if over or uncovered is not None else _interlude(table, phone, position),
        away=tuple([seat for seat, each in lineup if not each.bot and table.is_absent(each)]),
        levels=tuple([players[id_].bot if id_ in players else None for id_ in match.lineup]),
        bots=tuple([seat for seat, each in lineup if each.bot]),
        seconds_left=timers.seconds_until(countdown_due, now),
        stands_after=timers.stands_after(table),
        hints=table.preferences.hints,
        seated=phone in table.phones,
        company=len(set(phones)) > 1,
        overlooked=len(phones) > 1,
        uncovered=uncovered is not None,
        keeps_hand=shared and uncovered in acting and game.keeps_hand(state),
        yet_to_look=to_look,
        looking=opening_look.awaited(table),
        opening_look_next=opening_look_next,
        new_cards=new_cards,
        open_seats=tuple([seat for seat, each in lineup if each.open]),
        show_claims=table.preferences.show_claims,
        may_guess=may_guess,
        guessed_bluff=guesses.guessed_bluff(table, match, phone) if may_guess else None,
        aimed_at=open_question and len(acting) == 1 and acting[0] in game.aimed_at(state),
        has_guessed=not asked and guesses.has_guessed(table, match, phone),
        take_back=_take_back(table, match, held) if held and not over else None,
        takes_back_freely=not over and _takes_back_freely(table, match, held),
        first_at_table=match.number == 1,
    )


def _take_back(table: Table, match: Match, held: tuple[Seat, ...]) -> TakeBack | None:
    if not ((wish := taking_back.possible(table)) and taking_back.bots_agree(table)):
        return None
    seat = Seat(match.lineup.index(wish.by))
    if not taking_back.is_asked(table, wish):
        return TakeBack(seat, (), True) if seat in held else None
    rivals = taking_back.yet_to_agree(table, wish)
    awaited = tuple(Seat(match.lineup.index(each.id)) for each in rivals)
    return TakeBack(seat, awaited, not set(awaited).isdisjoint(held))


def _takes_back_freely(table: Table, match: Match, held: tuple[Seat, ...]) -> bool:
    if len(held) < 2 or not taking_back.bots_agree(table):
        return False
    return len(held) + len(play.bot_seats(table)) == len(match.lineup)


def _may_guess(table: Table, match: Match, phone: Phone) -> bool:
    position = match.position
    return guesses.is_onlooker(table, match, phone) and bool(
        position.game.open_claim(position.state)
    )


def _interlude(table: Table, phone: Phone, position: Position) -> int:
    if not (count := position.game.interludes(position.state)):
        return 0
    if count <= play.dismissed(table, phone):
        return 0
    if any(map(table.is_playing, table.players_on(phone))):
        return count
    # For anyone who only watches, a result goes by itself when play has moved on.
    return count if len(position.moves) < table.this_game.interlude_at + position.seats else 0
