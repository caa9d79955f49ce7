"""Tokens, cookies and codes are stored only as hashes, so that a copy of the database opens no seat."""

import hashlib


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
