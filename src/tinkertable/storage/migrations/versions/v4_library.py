"""The library, private links, summaries for lists of games, and who plays over the home network."""

from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "library_items",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("holder", sa.String(64), nullable=False, index=True),
        sa.Column("opener", sa.String(64), index=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("size", sa.BigInteger, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("deleted", sa.Double, index=True),
    )
    op.create_table(
        "library_versions",
        sa.Column("item_id", sa.String(32), sa.ForeignKey("library_items.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("saved", sa.Double, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
    )
    op.create_table(
        "private_links",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("holder", sa.String(64), primary_key=True, index=True),
        sa.Column("place", sa.Integer, nullable=False),
    )
    op.add_column("tables", sa.Column("summary", sa.JSON(none_as_null=True)))
    for name in ("has_guests", "guest_on_clock"):
        op.add_column("tables", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
        op.create_index(f"ix_tables_{name}", "tables", [name])
    _mark_guests()


def _mark_guests() -> None:
    """How they came was not stored. At a table opened on the site's own machine, it was most likely the network."""
    plain = [sa.Column[Any](name) for name in ("id", "opener", "open_since", "has_guests", "guest_on_clock")]
    tables = sa.table("tables", *plain, sa.column("seats", sa.JSON), sa.column("company", sa.JSON))
    connection = op.get_bind()
    going = tables.select().where(tables.c.opener.is_(None), tables.c.open_since.is_not(None))
    for row in connection.execute(going).all():
        # A damaged row stays as it is.
        with suppress(TypeError, AttributeError):
            host, running = row.company.get("host"), (row.company.get("clock") or {}).get("running")
            guests = [n for n, seat in enumerate(row.seats) if host and host not in (seat.get("holders") or [host])]
            if guests:
                seats = [seat | {"over_network": number in guests} for number, seat in enumerate(row.seats)]
                marked = {"seats": seats, "has_guests": True, "guest_on_clock": running in guests}
                connection.execute(tables.update().where(tables.c.id == row.id).values(marked))
