"""The fonts with which the tests print other scripts."""

from pathlib import Path

_PACKAGES = ["fonts-noto-core", "fonts-noto-cjk", "fonts-noto-color-emoji"]


def from_debian():
    """The packages that are not installed yet."""
    return [package for package in _PACKAGES if not Path(f"/var/lib/dpkg/info/{package}.list").exists()]
