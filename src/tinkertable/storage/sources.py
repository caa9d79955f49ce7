"""The texts of games that are written as text. Each is stored once, and never changes."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from tinkertable.engine.registry import digest_of, text_finders
from tinkertable.storage.database import Database
from tinkertable.storage.errors import TooMuch
from tinkertable.storage.schema import sources

#: In characters, for visitors from other machines: from one address, and in all.
MOST_EACH, MOST_IN_ALL = 50 << 20, 2 << 30


class Sources:
    def __init__(self, database: Database) -> None:
        self._database = database
        text_finders[:] = [self.find]

    def find(self, digest: str) -> str | None:
        with self._database.reading() as connection:
            text: str | None = connection.scalar(sa.select(sources.c.text).where(sources.c.digest == digest))
        return text

    def keep(self, text: str | None, opener: str | None = None) -> None:
        """`opener` is the hash of a visitor's address. The machine's own user has none, and no limit."""
        if text is None or self.find(digest_of(text)) is not None:
            return
        size = sa.func.coalesce(sa.func.sum(sources.c.size), 0)
        with self._database.writing() as connection:
            for whose, most in ((sources.c.opener == opener, MOST_EACH), (sources.c.opener.is_not(None), MOST_IN_ALL)):
                if opener and connection.execute(sa.select(size).where(whose)).scalar_one() + len(text) > most:
                    raise TooMuch(f"The games that this site keeps have reached a limit of {most >> 20:,} MiB.")
            insert = (postgresql if self._database.shared else sqlite).insert(sources).on_conflict_do_nothing()
            connection.execute(insert, {"digest": digest_of(text), "text": text, "opener": opener, "size": len(text)})
