"""The library in the database. Contents are kept as they are given, and a game checks them when they are used."""

import json
import secrets
import time
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from itertools import count
from typing import Any

import sqlalchemy as sa

from tinkertable.common.errors import Mistake
from tinkertable.engine.records import LONGEST_RULES_NAME
from tinkertable.storage.database import Database
from tinkertable.storage.errors import ChangedElsewhere, NotFound, TooMuch
from tinkertable.storage.schema import library_items as items
from tinkertable.storage.schema import library_versions as versions

#: The kind of saved house rules. Every other kind is the key of an option, such as "map".
HOUSE_RULES = "house rules"
#: A game of one's own is filed under this in place of a game's name, and with this kind.
WORKSHOP, OWN_GAME = "workshop", "game"
MOST_ITEMS = 500
VERSIONS_KEPT = 50
DAYS_DELETED_ARE_KEPT = 30
#: In MiB: one version, one person's library, all from one address, and all from other machines together.
LARGEST_ITEM, LARGEST_LIBRARY, MOST_FROM_AN_ADDRESS, MOST_IN_ALL = 1, 50, 100, 2048
LONGEST_NAME = 40
_MIB = 1 << 20

Content = dict[str, Any]


@dataclass(frozen=True)
class Owner:
    #: The first of them owns any new item.
    holders: Sequence[str]
    #: A hash of the address. None at the site's own machine.
    opener: str | None = None


@dataclass(frozen=True)
class Item:
    id: str
    game: str
    kind: str
    name: str
    #: The number of its latest version.
    version: int
    #: In bytes, with its earlier versions.
    size: int
    updated: float
    deleted: float | None


@dataclass(frozen=True)
class Version:
    number: int
    saved: float


_ITEMS = sa.select(*(items.c[field.name] for field in fields(Item)))
_LATEST = (versions.c.item_id == items.c.id) & (versions.c.number == items.c.version)


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database

    def items(self, owner: Owner) -> list[Item]:
        """The latest first, with those that were deleted."""
        with self._database.reading() as connection:
            query = _ITEMS.where(_of(owner)).order_by(items.c.updated.desc())
            return [Item(*row) for row in connection.execute(query)]

    def contents(self, owner: Owner, game: str) -> list[tuple[Item, Content]]:
        """All that is saved for one game, oldest first. What is damaged is left out."""
        query = _ITEMS.add_columns(versions.c.content).join(versions, _LATEST).order_by(items.c.updated)
        with self._database.reading() as connection:
            rows = connection.execute(query.where(_of(owner), items.c.game == game, items.c.deleted.is_(None)))
            return [(Item(*row[:-1]), row[-1]) for row in rows if isinstance(row[-1], dict)]

    def content(self, owner: Owner, item_id: str, number: int | None = None) -> tuple[Item, Content]:
        with self._database.reading(snapshot=True) as connection:
            item = _item(connection, owner, item_id)
            return item, _content(connection, item, item.version if number is None else number)

    def versions(self, owner: Owner, item_id: str) -> list[Version]:
        """The latest first."""
        query = sa.select(versions.c.number, versions.c.saved).order_by(versions.c.number.desc())
        with self._database.reading() as connection:
            item = _item(connection, owner, item_id)
            return [Version(*row) for row in connection.execute(query.where(versions.c.item_id == item.id))]

    def add(self, owner: Owner, game: str, kind: str, name: str, content: Content) -> Item:
        """A name that is taken gets a number. If that item has the same content, it is returned instead."""
        with self._database.writing() as connection:
            for candidate in _names(kind, name):
                if (namesake := _named(connection, owner, game, kind, candidate)) is None:
                    break
                if _stored(connection, namesake, namesake.version) == content:
                    return namesake
            return _add(connection, owner, game, kind, candidate, content)

    def update(self, owner: Owner, item_id: str, name: str | None, content: Content) -> Item:
        """Saves a new version. An item that has been deleted meanwhile is restored."""
        with self._database.writing() as connection:
            item = _revived(connection, owner, _item(connection, owner, item_id), name)
            is_same = _stored(connection, item, item.version) == content
            return item if is_same else _add_version(connection, owner, item, content)

    def revise(self, owner: Owner, item_id: str, name: str, content: Content, base: int, replacing: bool) -> Item:
        """Saves the version that follows `base`, unless another has. With `replacing`, that one is not kept."""
        with self._database.writing() as connection:
            item = _revived(connection, owner, _item(connection, owner, item_id), name)
            if _stored(connection, item, item.version) == content:
                return item
            if replacing:
                connection.execute(versions.delete().where(versions.c.item_id == item.id, versions.c.number == base))
            if (revised := _add_version(connection, owner, item, content)).version != base + 1:
                raise ChangedElsewhere("It has been changed in another tab, or on another device.")
            return revised

    def rename(self, owner: Owner, item_id: str, name: str) -> Item:
        with self._database.writing() as connection:
            item = _item(connection, owner, item_id)
            name = next(_names(item.kind, name))
            if (namesake := _named(connection, owner, item.game, item.kind, name)) and namesake.id != item.id:
                raise Mistake(f"Your library already has one called “{name}”.")
            return _changed(connection, item, name=name)

    def copy(self, owner: Owner, item_id: str) -> Item:
        with self._database.writing() as connection:
            item = _item(connection, owner, item_id)
            name = _free_name(connection, owner, replace(item, id=""), item.name)
            return _add(connection, owner, item.game, item.kind, name, _content(connection, item, item.version))

    def delete(self, owner: Owner, item_id: str) -> None:
        with self._database.writing() as connection:
            _changed(connection, _item(connection, owner, item_id), deleted=time.time())

    def undelete(self, owner: Owner, item_id: str) -> Item:
        with self._database.writing() as connection:
            return _revived(connection, owner, _item(connection, owner, item_id), None)

    def erase(self, owner: Owner, item_id: str) -> None:
        with self._database.writing() as connection:
            if _item(connection, owner, item_id).deleted is None:
                raise Mistake("Delete it first. Only what is deleted can be erased for good.")
            connection.execute(items.delete().where(items.c.id == item_id))


def _expired() -> sa.ColumnElement[bool]:
    return items.c.deleted < time.time() - DAYS_DELETED_ARE_KEPT * 86_400


def _of(owner: Owner) -> sa.ColumnElement[bool]:
    return items.c.holder.in_(owner.holders) & (items.c.deleted.is_(None) | ~_expired())


def _item(connection: sa.Connection, owner: Owner, item_id: str) -> Item:
    query = _ITEMS.where(_of(owner), items.c.id == item_id)
    if not item_id.isalnum() or (row := connection.execute(query).first()) is None:
        raise NotFound("Your library has no such item.")
    return Item(*row)


def _stored(connection: sa.Connection, item: Item, number: int) -> object:
    return connection.scalar(
        sa.select(versions.c.content).where(versions.c.item_id == item.id, versions.c.number == number)
    )


def _content(connection: sa.Connection, item: Item, number: int) -> Content:
    content = _stored(connection, item, number) if 0 < number <= item.version else None
    if content is None:
        raise NotFound(f"“{item.name}” has no such version.")
    if not isinstance(content, dict):
        raise Mistake(f"This version of “{item.name}” is damaged in the database. An earlier one may be whole.")
    return content


def _named(connection: sa.Connection, owner: Owner, game: str, kind: str, name: str) -> Item | None:
    alike = items.c.game == game, items.c.kind == kind, items.c.name == name, items.c.deleted.is_(None)
    row = connection.execute(_ITEMS.where(_of(owner), *alike)).first()
    return None if row is None else Item(*row)


def _names(kind: str, name: str) -> Iterator[str]:
    """The name itself, and then with 2, 3 and so on after it."""
    longest = LONGEST_RULES_NAME if kind == HOUSE_RULES else LONGEST_NAME
    # Databases refuse control characters and lone surrogates.
    name = " ".join("".join(" " if unicodedata.category(one) in ("Cc", "Cs") else one for one in name).split())
    if not 0 < len(name) <= longest:
        raise Mistake(f"A name has from 1 to {longest} characters, and this one has {len(name):,}.")
    yield name
    yield from (f"{name[: longest - 4]} {number}" for number in count(2))


def _free_name(connection: sa.Connection, owner: Owner, item: Item, name: str) -> str:
    def is_free(candidate: str) -> bool:
        return (_named(connection, owner, item.game, item.kind, candidate) or item).id == item.id

    return next(filter(is_free, _names(item.kind, name)))


def _revived(connection: sa.Connection, owner: Owner, item: Item, name: str | None) -> Item:
    if item.deleted:
        _require_a_place(connection, owner)
    return _changed(connection, item, deleted=None, name=_free_name(connection, owner, item, name or item.name))


def _changed(connection: sa.Connection, item: Item, **changes: Any) -> Item:
    connection.execute(items.update().where(items.c.id == item.id).values(changes))
    return replace(item, **changes)


def _add(connection: sa.Connection, owner: Owner, game: str, kind: str, name: str, content: Content) -> Item:
    _require_a_place(connection, owner)
    item = Item(secrets.token_hex(12), game, kind, name, 0, 0, time.time(), None)
    connection.execute(items.insert().values(vars(item) | {"holder": owner.holders[0], "opener": owner.opener}))
    return _add_version(connection, owner, item, content)


def _add_version(connection: sa.Connection, owner: Owner, item: Item, content: Content) -> Item:
    size, now, own = _size_of(content), time.time(), versions.c.item_id == item.id
    # Incrementing in SQL locks the row, so that simultaneous saves get different numbers.
    counting = items.update().where(items.c.id == item.id).values(version=items.c.version + 1)
    number = connection.execute(counting.returning(items.c.version)).scalar_one()
    connection.execute(versions.insert().values(item_id=item.id, number=number, saved=now, size=size, content=content))
    kept = sa.select(versions.c.number).where(own).order_by(versions.c.number.desc()).limit(VERSIONS_KEPT)
    connection.execute(versions.delete().where(own, versions.c.number.not_in(kept)))
    total = connection.scalar(sa.select(sa.func.sum(versions.c.size)).where(own))
    item = _changed(connection, item, version=number, size=total, updated=now)
    _require_room(connection, owner)
    return item


def _size_of(content: Content) -> int:
    try:
        size = len(json.dumps(content, allow_nan=False))
    except ValueError:
        raise Mistake("It holds a number that JSON does not allow.") from None
    if size > LARGEST_ITEM * _MIB:
        raise Mistake(f"It is larger than the limit of {LARGEST_ITEM} MiB for one item. Download it instead.")
    return size


def _require_a_place(connection: sa.Connection, owner: Owner) -> None:
    kept = sa.select(sa.func.count()).select_from(items).where(_of(owner), items.c.deleted.is_(None))
    if (connection.scalar(kept) or 0) >= MOST_ITEMS:
        raise TooMuch(f"Your library has {MOST_ITEMS} items, which is the limit. Delete some.")


def _require_room(connection: sa.Connection, owner: Owner) -> None:
    """Raises if a limit is passed, which rolls the transaction back."""
    connection.execute(items.delete().where(_expired()))
    limits = [(_of(owner), LARGEST_LIBRARY, "Your library is")]
    if owner.opener:
        limits.append((items.c.opener == owner.opener, MOST_FROM_AN_ADDRESS, "Your network's libraries are"))
        limits.append((items.c.opener.is_not(None), MOST_IN_ALL, "This site's libraries are"))
    # Each item counts 1 KiB extra, so that empty items use up the quota too.
    used = sa.select(sa.func.sum(items.c.size + 1024))
    for whose, most, subject in limits:
        if (connection.scalar(used.where(whose)) or 0) > most * _MIB:
            raise TooMuch(f"{subject} at the limit of {most:,} MiB. Delete some items, and erase them for good.")
