"""POWER's characters, moves and notation."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from webapp.games.notation import number, quote
from webapp.games.phrases import say
from webapp.games.protocol import MalformedMove, Seat


class Character(StrEnum):
    BANKER = auto()
    BUSINESSMAN = auto()
    CEO = auto()
    LAWYER = auto()
    POLITICIAN = auto()


class Action(StrEnum):
    COLLECT = auto()
    BANKER = auto()
    POLITICIAN = auto()
    CEO = auto()
    OVERTHROW = auto()

    @property
    def cost(self) -> int:
        return _COSTS.get(self, 0)

    @property
    def income(self) -> int:
        return _INCOMES.get(self, 0)

    @property
    def claims(self) -> Character | None:
        return _CLAIMS.get(self)

    @property
    def targeted(self) -> bool:
        return self in (Action.CEO, Action.OVERTHROW)


_COSTS = {Action.CEO: 4, Action.OVERTHROW: 8}
_INCOMES = {Action.COLLECT: 2, Action.BANKER: 3}
_CLAIMS = {
    Action.BANKER: Character.BANKER,
    Action.POLITICIAN: Character.POLITICIAN,
    Action.CEO: Character.CEO,
}


class Word(StrEnum):
    """The moves that are a single word."""

    CALL = auto()
    ALLOW = auto()
    KEEP = auto()
    LAWYER = auto()
    BLOCK = auto()


@dataclass(frozen=True, slots=True)
class Deal:
    cards: tuple[Character, ...]
    seat: None = None

    def __str__(self) -> str:
        return f"* deal {' '.join(self.cards)}"


@dataclass(frozen=True, slots=True)
class Draw:
    card: Character
    seat: None = None

    def __str__(self) -> str:
        return f"* draw {self.card}"


@dataclass(frozen=True, slots=True)
class Redeal:
    """A fresh hand for a seat that changes hands: no cards at all, if it is out."""

    owner: Seat
    cards: tuple[Character, ...]
    seat: None = None

    def __str__(self) -> str:
        return " ".join((f"* redeal {self.owner}", *self.cards))


@dataclass(frozen=True, slots=True)
class Act:
    seat: Seat
    action: Action
    target: Seat | None = None

    def __str__(self) -> str:
        return f"{self.seat} {self.action}" + ("" if self.target is None else f" {self.target}")


@dataclass(frozen=True, slots=True)
class Say:
    seat: Seat
    word: Word

    def __str__(self) -> str:
        return f"{self.seat} {self.word}"


@dataclass(frozen=True, slots=True)
class Swap:
    seat: Seat
    give: Character
    take: Character

    def __str__(self) -> str:
        return f"{self.seat} swap {self.give} {self.take}"


@dataclass(frozen=True, slots=True)
class Flip:
    seat: Seat
    card: Character

    def __str__(self) -> str:
        return f"{self.seat} flip {self.card}"


Move = Deal | Draw | Redeal | Act | Say | Swap | Flip


def parse(seat: Seat | None, words: Sequence[str]) -> Move:
    if seat is None:
        return _parse_chance(words)
    match words:
        case ["collect" | "banker" | "politician" as action]:
            return Act(seat, Action(action))
        case ["overthrow" | "ceo" as action, target]:
            return Act(seat, Action(action), Seat(number(target, "seat")))
        case ["overthrow" | "ceo"]:
            raise MalformedMove(say("Choose who to overthrow."))
        case ["call" | "allow" | "keep" | "lawyer" | "block" as word]:
            return Say(seat, Word(word))
        case ["swap", give, take]:
            if _character(give) is _character(take):
                raise MalformedMove(say("A swap gives one character and takes a different one."))
            return Swap(seat, _character(give), _character(take))
        case ["swap", *_]:
            raise MalformedMove(say("Choose one card to give and one to take."))
        case ["flip", card]:
            return Flip(seat, _character(card))
    raise MalformedMove(say("%(given)s is not a move in POWER.", given=quote(" ".join(words))))


def _parse_chance(words: Sequence[str]) -> Move:
    match words:
        case ["deal", *cards]:
            return Deal(tuple(map(_character, cards)))
        case ["draw", card]:
            return Draw(_character(card))
        case ["redeal", owner, *cards]:
            return Redeal(Seat(number(owner, "seat")), tuple(map(_character, cards)))
        case ["redeal"]:
            raise MalformedMove(say("A redeal names a seat, and then its new cards."))
    raise MalformedMove(say('In POWER chance moves only by "deal", "draw" and "redeal".'))


def _character(word: str) -> Character:
    try:
        return Character(word)
    except ValueError:
        raise MalformedMove(say("%(given)s is not a character.", given=quote(word))) from None
