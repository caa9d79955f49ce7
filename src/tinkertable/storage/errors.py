"""Why something stored cannot be read or changed."""

from tinkertable.common.errors import Mistake


class NotFound(Mistake):
    """It was never stored, or has been removed."""


class NotYours(Mistake):
    """It belongs to someone else."""


class TooMuch(Mistake):
    """A stated limit on rates, sizes or numbers has been reached."""


class StorageFailed(Exception):
    """The database could not be read or written. Nothing was changed."""


class ChangedElsewhere(Mistake):
    """Something was saved again since the version that a change was made to."""
