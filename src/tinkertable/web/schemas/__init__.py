"""What the pages are sent. `scripts/client_types.py` turns every class here into a type of the client.

A route's return type must be a dataclass, since Pydantic refuses a `typing.TypedDict` before Python 3.12.
"""
