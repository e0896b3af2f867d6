"""A table's state as schemas 0001 to 0003 stored it: one flat object, with names for identity."""

from collections.abc import Iterable
from typing import Any

import msgspec

from webapp.games.protocol import Level
from webapp.tables.identity import Phone, PlayerId
from webapp.tables.next_game.state import (
    NextGame,
    Pace,
    Preferences,
    RematchOffer,
    Series,
    Streak,
    Turns,
)
from webapp.tables.notes import Signal
from webapp.tables.seats.players import Bot, OpenSeat, Person, Player, StandIn
from webapp.tables.seats.state import Access, SeatRequest
from webapp.tables.state import CatchingUp, TableState
from webapp.tables.this_game.state import (
    FirstAnswer,
    IgnoredWish,
    Pause,
    Skip,
    ThisGame,
    WishToEnd,
)
from webapp.tables.value import Value


class _Player(Value, frozen=True, kw_only=True):
    id: PlayerId
    name: str
    phone: Phone | None = None
    bot: Level | None = None
    link: str | None = None
    ousted: tuple[Phone, ...] = ()
    wins: int = 0
    last_game: int = 0
    on_since: int = 0
    joined_after: int = 0
    open: bool = False


class _Removal(Value, frozen=True, kw_only=True):
    phone: Phone
    by: str


class _Table(Value, frozen=True, kw_only=True):
    title: str = ""
    apart: bool = False
    practice: bool = False
    players: tuple[_Player, ...] = ()
    ids_given: int = 0
    host: Phone | None = None
    away: dict[Phone, float] = msgspec.field(default_factory=dict)
    unclaimed: frozenset[Phone] = frozenset()
    removals: tuple[_Removal, ...] = ()
    game: str
    options: dict[str, dict[str, Any]] = msgspec.field(default_factory=dict)
    first: PlayerId | None = None
    everyone_plays: bool = False
    head_starts: dict[PlayerId, int] = msgspec.field(default_factory=dict)
    streak: Streak | None = None
    countdown: int = 20
    hints: bool = False
    pace: Pace = Pace.NORMAL
    show_claims: bool = True
    ready: frozenset[Phone] = frozenset()
    in_lobby: frozenset[Phone] = frozenset()
    offer_due: float | None = None
    ended_at: float = 0
    first_latecomer: int = 0
    asked_at: float = 0
    moved_at: float = 0
    paused_by: str | None = None
    skipping: bool = False
    wants_to_end: Phone | None = None
    end_due: float | None = None
    unanswered: tuple[Phone, str] | None = None
    first_to_answer: tuple[str, str] | None = None
    dismissed: dict[Phone, int] = msgspec.field(default_factory=dict)
    interlude_at: int = 0
    lap: frozenset[PlayerId] = frozenset()
    new_cards: frozenset[PlayerId] = frozenset()
    caught_up: dict[PlayerId, tuple[int, int]] = msgspec.field(default_factory=dict)
    returned: frozenset[PlayerId] = frozenset()
    nudged_at: dict[PlayerId, float] = msgspec.field(default_factory=dict)
    request: SeatRequest | None = None
    signals: tuple[Signal, ...] = ()

    def ids_on(self, *phones: Phone | None) -> list[PlayerId]:
        return [each.id for each in self.players if each.phone and each.phone in phones]

    def id_of(self, name: str) -> PlayerId:
        """A phone went by all of its names. One that has changed since is taken for the host's."""
        named = [each.id for each in self.players if f"{name} & ".startswith(f"{each.name} & ")]
        return [*named, *self.ids_on(self.host), PlayerId(0)][0]


def upgraded(json: str, playing: bool, former_phones: Iterable[Phone]) -> TableState:
    old = msgspec.json.decode(json, type=_Table)
    removed: dict[Phone, PlayerId | None] = {
        each.phone: old.id_of(each.by) for each in old.removals
    }
    return TableState(
        players=tuple(_player(old, each) for each in old.players),
        ids_given=old.ids_given,
        host_id=next(iter(old.ids_on(old.host)), None),
        requests=(old.request,) if old.request else (),
        access=Access(
            last_used_at=max(old.away.values(), default=0),
            removed=removed,
            former_phones=frozenset(former_phones).difference(removed),
        ),
        away_since=old.away,
        unclaimed=old.unclaimed,
        practice=old.practice,
        preferences=_preferences(old),
        series=_series(old),
        phase=_this_game(old) if playing else _next_game(old),
        catching_up=CatchingUp(seen=old.caught_up, returned=old.returned, nudged_at=old.nudged_at),
        signals=old.signals,
    )


def _player(table: _Table, old: _Player) -> Player:
    if old.open:
        return OpenSeat(id=old.id, name=old.name)
    if old.bot and not (old.phone or old.link):
        return Bot(id=old.id, name=old.name, bot=old.bot)
    person = Person(
        id=old.id,
        name=old.name,
        phone=old.phone,
        link=old.link,
        ousted=old.ousted,
        newcomer=old.id >= table.first_latecomer and old.phone != table.host,
    )
    return StandIn(person=person, bot=old.bot) if old.bot else person


def _preferences(old: _Table) -> Preferences:
    return Preferences(
        game=old.game,
        options=old.options,
        title=old.title,
        apart=old.apart,
        everyone_plays=old.everyone_plays,
        countdown=old.countdown,
        hints=old.hints,
        pace=old.pace,
        show_claims=old.show_claims,
    )


def _series(old: _Table) -> Series:
    return Series(
        wins={each.id: each.wins for each in old.players if each.wins},
        ended_at=old.ended_at or old.moved_at,  # The first release did not note the end.
        turns={
            p.id: Turns(last_game=p.last_game, on_since=p.on_since, joined_after=p.joined_after)
            for p in old.players
        },
        head_starts=old.head_starts,
        streak=old.streak,
    )


def _next_game(old: _Table) -> NextGame:
    accepted = frozenset(old.ids_on(*old.ready))
    return NextGame(
        first=old.first,
        offer=RematchOffer(accepted=accepted, due=old.offer_due) if accepted else None,
        in_lobby=frozenset(old.ids_on(*old.in_lobby)),
    )


def _this_game(old: _Table) -> ThisGame:
    hold, answer = Skip if old.skipping else Pause, old.first_to_answer
    return ThisGame(
        first_latecomer=old.first_latecomer,
        asked_at=old.asked_at,
        moved_at=old.moved_at,
        awaited_since=old.asked_at,
        hold=None if old.paused_by is None else hold(by=old.id_of(old.paused_by)),
        ending=_ending(old),
        first_answer=FirstAnswer(prompt=answer[0], by=old.id_of(answer[1])) if answer else None,
        dismissed={who: n for phone, n in old.dismissed.items() for who in old.ids_on(phone)},
        interlude_at=old.interlude_at,
        yet_to_look=old.lap,
        new_cards=old.new_cards,
    )


def _ending(old: _Table) -> WishToEnd | IgnoredWish | None:
    if wishers := old.ids_on(old.wants_to_end):
        # The first release's wishes had no deadline.
        return WishToEnd(by=wishers[0], due=old.end_due or old.moved_at)
    if old.unanswered and (ignored := old.ids_on(old.unanswered[0])):
        return IgnoredWish(by=ignored[0], prompt=old.unanswered[1])
    return None
