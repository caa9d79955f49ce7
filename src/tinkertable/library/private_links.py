"""A link that lets another browser act as a person: it gets their seats, their runs and their library.

Only a hash of its code is stored. A browser that made the link, or has used it, keeps the code in a cookie.
"""

import secrets
from collections.abc import Sequence

import sqlalchemy as sa

from tinkertable.storage.database import Database
from tinkertable.storage.hashes import hashed
from tinkertable.storage.schema import private_links as links


class PrivateLinks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def holders(self, codes: Sequence[str]) -> dict[str, list[str]]:
        """The holders of each code that still works, in the order of the codes."""
        by_digest, found = {hashed(code): code for code in codes}, {code: list[str]() for code in codes}
        query = sa.select(links.c.digest, links.c.holder).where(links.c.digest.in_(by_digest)).order_by(links.c.place)
        with self._database.reading() as connection:
            for digest, holder in connection.execute(query):
                found[by_digest[digest]].append(holder)
        return {code: holders for code, holders in found.items() if holders}

    def share(self, holders: Sequence[str], code: str | None = None) -> str:
        """Gives the code of a link to these holders. With a `code`, that link is updated instead."""
        code = code or secrets.token_urlsafe(24)
        return self._replace(links.c.digest == hashed(code), code, holders)

    def renew(self, holders: Sequence[str]) -> str:
        """Withdraws every link to any of these, and gives the code of a new one."""
        theirs = sa.select(links.c.digest).where(links.c.holder.in_(holders))
        return self._replace(links.c.digest.in_(theirs), secrets.token_urlsafe(24), holders)

    def _replace(self, old: sa.ColumnElement[bool], code: str, holders: Sequence[str]) -> str:
        rows = [{"digest": hashed(code), "holder": holder, "place": place} for place, holder in enumerate(holders)]
        with self._database.writing() as connection:
            connection.execute(links.delete().where(old))
            connection.execute(links.insert(), rows)
        return code
