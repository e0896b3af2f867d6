"""The part of the schema that is about phones rather than tables: notifications, and links."""

from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from webapp.storage.models import Base, TableRow


class PushKeyRow(Base):
    """The server's one VAPID key. A new one would void every subscription."""

    __tablename__ = "push_keys"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    private_pem: Mapped[str]
    public_pem: Mapped[str]
    #: The public key again, as a browser takes it.
    for_browsers: Mapped[str]


class SubscriptionRow(Base):
    __tablename__ = "subscriptions"

    phone: Mapped[str] = mapped_column(primary_key=True)
    endpoint: Mapped[str]
    p256dh: Mapped[str]
    auth: Mapped[str] = mapped_column(index=True)
    language: Mapped[str]
    #: The host name under which the phone knows this server.
    site: Mapped[str]
    made_at: Mapped[float]


class MessageRow(Base):
    """The latest that one table has to tell one phone. It stays, to remember what was told."""

    __tablename__ = "messages"

    code: Mapped[str] = mapped_column(
        ForeignKey(TableRow.code, ondelete="CASCADE"), primary_key=True
    )
    phone: Mapped[str] = mapped_column(primary_key=True, index=True)
    #: A `tables.notifications.Notification`, as JSON, and the revision that brought it.
    notification: Mapped[str] = mapped_column("tiding", key="notification")
    revision: Mapped[int]
    #: When it is next looked at. Null once it has been sent, or never will be.
    due_at: Mapped[float | None] = mapped_column(index=True)
    attempts: Mapped[int]
    #: The latest revision that the phone's page is known to have shown.
    seen: Mapped[int]
    #: The kind and revision of the last one that a push service took.
    told_kind: Mapped[str | None]
    told_revision: Mapped[int | None]
    #: When its latest turn will have waited long enough for a reminder.
    remind_at: Mapped[float | None] = mapped_column(index=True)


class PhoneLinkRow(Base):
    """A link that gives one phone's seats to whichever browser uses it."""

    __tablename__ = "phone_links"

    #: Of the token, so that what is stored cannot be used as the link.
    digest: Mapped[str] = mapped_column(primary_key=True)
    phone: Mapped[str] = mapped_column(index=True)
    #: The only table that it recovers, if it was made when each table had its own link.
    code: Mapped[str | None] = mapped_column(
        ForeignKey(TableRow.code, ondelete="CASCADE"), index=True
    )
    #: None for a recovery link.
    expires_at: Mapped[float | None]
    #: The phone that began to use it, which alone may finish.
    taken_by: Mapped[str | None]
    names: Mapped[list[str]] = mapped_column(JSON)
    #: The new phone is to be offered notifications.
    notify: Mapped[bool]


class PhoneMoveRow(Base):
    """What a link to move took from a phone, for as long as that phone may take it back."""

    __tablename__ = "phone_moves"

    id: Mapped[str] = mapped_column(primary_key=True)
    old: Mapped[str] = mapped_column(index=True)
    new: Mapped[str]
    until: Mapped[float]
    #: A `tables.seats.phone_transfer.Left` for each table's code.
    tables: Mapped[dict[str, Any]] = mapped_column(JSON)
    #: The digests of its recovery links.
    links: Mapped[list[str]] = mapped_column(JSON)
