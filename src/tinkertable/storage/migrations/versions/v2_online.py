"""Seats that several browsers may hold, lobbies, clocks and chat."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    for column in (
        sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
        sa.Column("seats", sa.JSON, nullable=False, server_default="[]"),
        sa.Column("company", sa.JSON, nullable=False, server_default="{}"),
        sa.Column("chat", sa.JSON, nullable=False, server_default="[]"),
        sa.Column("awaited", sa.BigInteger, nullable=False, server_default="0"),
        sa.Column("deadline", sa.Double),
        sa.Column("open_since", sa.Double),
        sa.Column("opener", sa.String(64)),
    ):
        op.add_column("tables", column)
    op.create_index("ix_tables_deadline", "tables", ["deadline"])
    op.create_index("ix_tables_open", "tables", ["open_since", "opener"])
    holders = op.create_table(
        "holders",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("holder", sa.String(64), primary_key=True, index=True),
        sa.Column("seats", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(op.create_table("heartbeat", sa.Column("at", sa.Double, nullable=False)), [{"at": 0}])
    _move_seats(op.get_bind(), holders)
    op.drop_table("seats")
    op.drop_column("tables", "resigned")


def _move_seats(connection: sa.Connection, holders: sa.Table) -> None:
    tables, seats, actions = (
        sa.Table(name, sa.MetaData(), autoload_with=connection) for name in ("tables", "seats", "actions")
    )
    for table in connection.execute(sa.select(tables.c.id, tables.c.resigned)).all():
        rows = connection.execute(seats.select().where(seats.c.table_id == table.id).order_by(seats.c.number)).all()
        host = rows[0].holder
        people = sum(1 << row.number for row in rows if row.player == "human")
        seated = [
            {"player": row.player, "token_hash": row.token_hash, "holders": [host] if host and row.token_hash else []}
            for row in rows
        ]
        values: dict[str, Any] = {"seats": seated, "company": {"host": host}}
        if table.resigned is not None:
            after = connection.scalar(sa.select(sa.func.count()).where(actions.c.table_id == table.id))
            values["company"]["departures"] = [{"seat": table.resigned, "after": after}]
            if len(rows) > 2:
                # Two others have stayed, so their game goes on.
                values |= {"outcome": sa.null(), "awaits_bot": True}
        connection.execute(tables.update().where(tables.c.id == table.id).values(values))
        if host:
            connection.execute(holders.insert(), {"table_id": table.id, "holder": host, "seats": people})
