"""The game record: a game's players, options and moves as one JSON object."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import length_hint
from typing import Any, Self

from webapp.games.notation import quote
from webapp.games.phrases import say
from webapp.games.position import Position
from webapp.games.protocol import RuleError, Seat
from webapp.games.registry import GAMES

FORMAT = 1
MOST_BYTES = 1_000_000
MOST_MOVES = 20_000
_REQUIRED = ("format", "game", "players", "moves")
_OPTIONAL = ("options", "stopped", "conceded")
_TRAILING_COMMA = re.compile(r",\s*[]}]")


class BadRecord(ValueError):
    """The message names the cause."""


@dataclass(frozen=True, slots=True)
class Record:
    players: tuple[str, ...]
    position: Position
    stopped: bool = False
    #: Who gave up a stopped game of two; the other seat won it.
    conceded: Seat | None = None

    @property
    def over(self) -> bool:
        return self.stopped or self.position.finished

    @property
    def winners(self) -> tuple[Seat, ...]:
        if self.conceded is not None:
            return (Seat(1 - self.conceded),)
        return () if self.stopped else self.position.winners

    def to_json(self) -> str:
        position = self.position
        game, options, moves = position.game.name, position.options, position.moves
        return written(game, self.players, options, moves, self.stopped, self.conceded)

    @classmethod
    def from_json(cls, text: str) -> Self:
        fields = _fields(text)
        players = _texts(fields, "players")
        position = _replay(_opening(fields, len(players)), _texts(fields, "moves"))
        stopped, conceded = fields.get("stopped", False), fields.get("conceded")
        if not isinstance(stopped, bool):
            raise BadRecord(say('"stopped" must be true or false.'))
        if conceded is not None and not (
            stopped and len(players) == 2 and type(conceded) is int and conceded in (0, 1)
        ):
            raise BadRecord(say('"conceded" must be seat 0 or 1 of a stopped game of two.'))
        if stopped and position.finished:
            raise BadRecord(say('The record says "stopped", but its moves finish the game.'))
        return cls(tuple(players), position, stopped, None if conceded is None else Seat(conceded))


def written(
    game: str,
    players: Sequence[str],
    options: Mapping[str, object],
    moves: Sequence[str],
    stopped: bool,
    conceded: int | None,
) -> str:
    """A record on one line, from parts that need no replay."""
    fields: dict[str, object] = {
        "format": FORMAT,
        "game": game,
        "players": players,
        "options": options,
        "moves": moves,
    }
    if stopped:
        fields["stopped"] = True
    if conceded is not None:
        fields["conceded"] = conceded
    return json.dumps(fields, ensure_ascii=False)


def _fields(text: str) -> dict[str, Any]:
    fields = _decode(text)
    if not isinstance(fields, dict):
        raise BadRecord(
            say("A record is one JSON object, in { }; several records go one to a line.")
        )
    # A later format may have other fields, so its number is the first thing to check.
    given = fields.get("format", FORMAT)
    if type(given) is not int or given != FORMAT:
        raise BadRecord(
            say(
                'Unknown format %(given)s; this version reads "format": %(known)d.',
                given=quote(given),
                known=FORMAT,
            )
        )
    for name in _REQUIRED:
        if name not in fields:
            raise BadRecord(say("The record has no %(field)s.", field=quote(name)))
    for name in fields:
        if name not in _REQUIRED + _OPTIONAL:
            raise BadRecord(say("Unknown field %(field)s in the record.", field=quote(name)))
    return fields


def _decode(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except BadRecord:
        raise
    except json.JSONDecodeError as error:
        message = say(
            "The record is not valid JSON at its line %(line)d, column %(column)d: %(reason)s.",
            line=error.lineno,
            column=error.colno,
            reason=_fault(error),
        )
        raise BadRecord(message) from None
    except (RecursionError, ValueError):
        raise BadRecord(
            say("The record is nested too deeply or holds too long a number.")
        ) from None


def _fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].rstrip()
    if not rest:
        return say("it ends too soon")
    # Python 3.13 points at a trailing comma, and earlier versions just past it.
    if _TRAILING_COMMA.match(before[-1:] + rest) or _TRAILING_COMMA.match(rest):
        return say("a comma follows the last item")
    fault, text = error.msg.removesuffix(" at"), quote(rest.splitlines()[0] or rest)
    # Translators: a fault in a file, as the JSON reader words it, and the text where it was found.
    return say("%(fault)s at %(text)s", fault=fault, text=text)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise BadRecord(say("The record gives %(field)s twice.", field=quote(name)))
        fields[name] = value
    return fields


def _texts(fields: dict[str, Any], name: str) -> list[str]:
    values = fields[name]
    if not isinstance(values, list):
        raise BadRecord(say("%(field)s must be a list of strings.", field=quote(name)))
    for count, value in enumerate(values, 1):
        if not isinstance(value, str):
            raise BadRecord(_not_a_string(name, count, quote(value)))
    # JSON can spell half of a surrogate pair, which could be neither printed nor stored.
    return [value.encode(errors="replace").decode() for value in values]


def _not_a_string(field: str, number: int, value: str) -> str:
    if field == "players":
        return say("Player %(number)d must be a string, not %(value)s.", number=number, value=value)
    return say("Move %(number)d must be a string, not %(value)s.", number=number, value=value)


def _opening(fields: dict[str, Any], seats: int) -> Position:
    name, options = fields["game"], fields.get("options", {})
    if not isinstance(name, str) or name.strip().lower() not in GAMES:
        raise BadRecord(
            say(
                "Unknown game %(name)s; the games are %(games)s.",
                name=quote(name),
                games=tuple(GAMES),
            )
        )
    if not isinstance(options, dict):
        raise BadRecord(say('"options" must be an object, in { }.'))
    try:
        return Position.opening(GAMES[name.strip().lower()], seats, options)
    except RuleError as error:
        raise BadRecord(str(error)) from None


def _replay(position: Position, moves: list[str]) -> Position:
    if len(moves) > MOST_MOVES:
        raise BadRecord(
            say("The record has more than %(most)s moves.", most=format(MOST_MOVES, ","))
        )
    unplayed = iter(moves)
    try:
        return position.play_all(unplayed)
    except RuleError as error:
        count = len(moves) - length_hint(unplayed)
        message = say(
            "Move %(number)d (%(move)s): %(reason)s",
            number=count,
            move=quote(moves[count - 1]),
            reason=str(error),
        )
        raise BadRecord(message) from None
