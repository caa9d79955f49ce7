"""The database as the latest migration leaves it. A game's record is split between `tables` and `actions`."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _owner() -> sa.Column[str]:
    return sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("rewinds", sa.Integer, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("rules_version", sa.Integer, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("start", sa.Text),
    sa.Column("outcome", sa.JSON(none_as_null=True)),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("seats", sa.JSON, nullable=False, server_default="[]"),
    # Its TableDetails, and how the game ended.
    sa.Column("company", sa.JSON, nullable=False, server_default="{}"),
    sa.Column("chat", sa.JSON, nullable=False, server_default="[]"),
    # What a list of games shows, so that it need not replay them. Empty in older rows, until they are listed.
    sa.Column("summary", sa.JSON(none_as_null=True)),
    # The remaining columns exist for queries.
    sa.Column("awaits_bot", sa.Boolean, nullable=False, index=True),
    # A bit for each seat whose person has something to do. Only online, where others are waiting.
    sa.Column("awaited", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("deadline", sa.Double, index=True),
    # Whether a player connects over the home network, and whether such a player is on the clock.
    sa.Column("has_guests", sa.Boolean, nullable=False, server_default=sa.false(), index=True),
    sa.Column("guest_on_clock", sa.Boolean, nullable=False, server_default=sa.false(), index=True),
    # Empty once its game is over.
    sa.Column("open_since", sa.Double),
    sa.Column("opener", sa.String(64), index=True),
    sa.Index("ix_tables_open", "open_since", "opener"),
)
actions = sa.Table(
    "actions",
    metadata,
    _owner(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
)
#: Who lists a table among their games, with a bit for each seat that they hold.
holders = sa.Table(
    "holders",
    metadata,
    _owner(),
    sa.Column("holder", sa.String(64), primary_key=True, index=True),
    sa.Column("seats", sa.BigInteger, nullable=False),
)
#: One row: when the scheduler last checked the clocks.
heartbeat = sa.Table("heartbeat", metadata, sa.Column("at", sa.Double, nullable=False))
runs = sa.Table(
    "runs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("holder", sa.String(64), nullable=False, index=True),
    sa.Column("opener", sa.String(64), index=True),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("state", sa.String(16), nullable=False, index=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("question", sa.Text, nullable=False),
    sa.Column("news", sa.JSON, nullable=False),
    sa.Column("order", sa.JSON, nullable=False),
)
#: The files that a run of the lab produced, compressed with zlib.
run_files = sa.Table(
    "run_files",
    metadata,
    sa.Column("run_id", sa.String(32), sa.ForeignKey("runs.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)
#: Saved maps, armies, rosters and house rules. An item's size is that of all its versions.
library_items = sa.Table(
    "library_items",
    metadata,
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
library_versions = sa.Table(
    "library_versions",
    metadata,
    sa.Column("item_id", sa.String(32), sa.ForeignKey("library_items.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("saved", sa.Double, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
)
#: The holders that each private link stands for, in order.
private_links = sa.Table(
    "private_links",
    metadata,
    sa.Column("digest", sa.String(64), primary_key=True),
    sa.Column("holder", sa.String(64), primary_key=True, index=True),
    sa.Column("place", sa.Integer, nullable=False),
)
#: The texts of games that are written as text. A table or a run names one by its game's address.
sources = sa.Table(
    "sources",
    metadata,
    sa.Column("digest", sa.String(32), primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("opener", sa.String(64), index=True),
    sa.Column("size", sa.Integer, nullable=False),
)
