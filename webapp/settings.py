"""Everything an operator can set. docs/hosting/settings.md lists the variables."""

import os
import re
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

import msgspec
from platformdirs import user_data_path

Count = Annotated[int, msgspec.Meta(gt=0)]
Seconds = Annotated[float, msgspec.Meta(gt=0, le=86_400)]
Port = Annotated[int, msgspec.Meta(ge=0, le=65_535)]

# The names that hosts already use. Every other setting is PARTYLINE_ and its name in capitals.
_UNPREFIXED = ("database_url", "secret_key", "port")
_SHORTEST_KEY = 16
# Chrome's, Firefox's, Safari's and Edge's.
_PUSH_ORIGINS = (
    "https://fcm.googleapis.com,https://jmt17.google.com,https://updates.push.services.mozilla.com,"
    "https://*.push.apple.com,https://*.notify.windows.com"
)
_ORIGIN = re.compile(r"https?://((\*\.)?[\w.-]+|\[[\da-f:]+\])(:\d{1,5})?", re.ASCII)


class BadSettings(Exception):
    """The message says what to change."""


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    database_url: str = ""
    #: For LISTEN, when `database_url` goes through a pooler such as PgBouncer.
    direct_database_url: str = ""
    secret_key: str = ""
    host: str = "0.0.0.0"
    port: Port = 8000
    metrics_port: Port | None = None
    #: Refuse the defaults that suit a laptop but would lose games on a host.
    production: bool = False
    #: In production, the mount that a SQLite database has to be on.
    volume: str = "/data"
    #: Believe Fly-Client-IP and X-Forwarded-Proto. Only safe behind a proxy that sets them.
    trust_proxy: bool = False

    #: How long a bot appears to think.
    bot_pace: Seconds = 1.5
    #: How long a phone still counts as present after it was locked or left the page.
    away_after: Seconds = 20
    #: How long a phone must have been away before its seat can be asked for.
    ask_after: Seconds = 30
    #: How long the table has to refuse a seat that was asked for.
    handover_countdown: Seconds = 20
    #: How long after the last of its people went away a table's code stops letting anyone in.
    close_after: Annotated[float, msgspec.Meta(ge=0)] = 3600

    #: The push services that may be sent to, with commas between. See `push_services`.
    push_origins: str = _PUSH_ORIGINS
    #: An email address at which a push service can reach the operator.
    push_contact: str = ""
    #: How long a link to move to a new phone works.
    move_link_seconds: Seconds = 900

    #: For a table that nobody has played at.
    keep_tables_days: Count = 90
    #: For one where a person has moved, or a game is over. Unset, it is kept for good.
    keep_played_days: Count | None = None
    keep_lobbies_days: Count = 1
    #: A long game counts as several.
    cached_tables: Count = 1000
    #: The room that PostgreSQL has, which it cannot tell by itself.
    database_megabytes: Count | None = None

    request_bytes: Count = 16_384
    #: Bodies larger than `request_bytes`, which only a saved game may be.
    uploads_per_address: Count = 4
    uploads_in_all: Count = 12
    new_tables_per_hour: Count = 300
    downloads_per_hour: Count = 30
    subscriptions_per_hour: Count = 300
    knocks_per_hour: Count = 60
    wrong_codes_per_minute: Count = 60
    wrong_codes_per_phone: Count = 20
    moves_per_minute: Count = 600
    reactions_per_minute: Count = 20
    views_per_minute: Count = 3000
    pages_per_ten_minutes: Count = 4000
    stored_megabytes_per_day: Count = 20
    #: Of CPU in five minutes, for one address's replays, coaching and skips.
    work_seconds: Seconds = 30
    watchers_per_table: Count = 50
    streams_per_phone: Count = 4
    streams_per_address: Count = 1500
    streams_in_all: Count = 6000
    idle_connections: Count = 2000
    #: Those that are still sending a request, or not reading an answer.
    slow_connections: Count = 1000
    #: How long a whole request may take to arrive.
    request_timeout: Seconds = 30
    #: How long a connection may be silent, or its reader stalled, before it is closed.
    socket_timeout: Seconds = 65

    @property
    def push_services(self) -> list[str]:
        return _origins(self.push_origins)

    @classmethod
    def load(cls, environ: Mapping[str, str] = os.environ, **flags: object) -> Self:
        """Command-line flags, else the environment, else defaults that need no set-up."""
        values: dict[str, object] = {}
        for field in msgspec.structs.fields(cls):
            variable = variable_for(field.name)
            given = flags.get(field.name)
            if given is None and not (given := environ.get(variable)):
                continue
            try:
                values[field.name] = msgspec.convert(given, field.type, strict=False)
            except msgspec.ValidationError as error:
                raise BadSettings(f"{variable} cannot be {given!r}: {error}.") from None
        _origins(str(values.get("push_origins", "")))
        if values.get("production"):
            _require_for_production(values)
        if "database_url" not in values:
            values["database_url"] = f"sqlite:///{_data_folder() / 'partyline.db'}"
        if "secret_key" not in values:
            values["secret_key"] = _saved_secret_key()
        return msgspec.convert(values, cls)


def variable_for(setting: str) -> str:
    return setting.upper() if setting in _UNPREFIXED else f"PARTYLINE_{setting.upper()}"


def _origins(listed: str) -> list[str]:
    given = [each.strip().rstrip("/") for each in listed.lower().split(",")]
    origins = [each for each in given if each not in ("", "none")]
    for each in origins:
        if not _ORIGIN.fullmatch(each):
            raise BadSettings(
                f"{variable_for('push_origins')} cannot have {each!r}: "
                "each is a scheme and a host, such as https://push.example.com."
            )
    return origins


def _require_for_production(values: Mapping[str, object]) -> None:
    if len(str(values.get("secret_key", ""))) < _SHORTEST_KEY:
        raise BadSettings(
            f"In production, SECRET_KEY must be set, to {_SHORTEST_KEY} characters or more. "
            "Make one with: openssl rand -hex 32"
        )
    if "database_url" not in values:
        raise BadSettings(
            "In production, DATABASE_URL must be set: to a file on the volume, or to PostgreSQL."
        )


def _data_folder() -> Path:
    folder = user_data_path("partyline")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It will hold everyone's cards.
    return folder


def _saved_secret_key() -> str:
    path = _data_folder() / "secret_key"
    path.touch(mode=0o600)
    if not (key := path.read_text()):
        path.write_text(key := secrets.token_urlsafe(32))
    return key
