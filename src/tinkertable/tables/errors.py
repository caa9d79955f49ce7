"""Why a table refuses a request, beyond the rules of its game."""

from tinkertable.common.errors import Mistake
from tinkertable.storage.errors import NotFound


class NoSuchTable(NotFound):
    def __init__(self) -> None:
        super().__init__("There is no such table. It may have been removed.")


class DamagedTable(Mistake):
    def __init__(self) -> None:
        super().__init__("This table is damaged in the database, and cannot be opened. A backup may have it whole.")


class Stale(Mistake):
    def __init__(self) -> None:
        super().__init__("The table has changed since you last looked.")
