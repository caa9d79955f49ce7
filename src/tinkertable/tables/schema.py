"""The database as the latest migration leaves it. A table's rows are its record, in parts."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _part_of_a_table(name: str, *columns: sa.Column[str]) -> sa.Table:
    owner = sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)
    return sa.Table(name, metadata, owner, sa.Column("number", sa.Integer, primary_key=True), *columns)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("rewinds", sa.Integer, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("rules_version", sa.Integer, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("start", sa.Text),
    sa.Column("resigned", sa.Integer),
    sa.Column("outcome", sa.JSON(none_as_null=True)),
    sa.Column("awaits_bot", sa.Boolean, nullable=False, index=True),
    sa.Column("updated", sa.Double, nullable=False),
)
seats = _part_of_a_table(
    "seats",
    sa.Column("player", sa.Text, nullable=False),
    sa.Column("token_hash", sa.String(64)),
    sa.Column("holder", sa.String(64), index=True),
)
actions = _part_of_a_table("actions", sa.Column("name", sa.Text, nullable=False))
