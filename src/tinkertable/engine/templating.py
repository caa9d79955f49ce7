"""Rules pages that show the values in force."""

from importlib.resources import files
from typing import Any


def fill_rules(package: str, **values: Any) -> str:
    """The `rules.md` of a game's package, filled in as a Jinja template."""
    from jinja2 import StrictUndefined, Template

    source = files(package).joinpath("rules.md").read_text(encoding="utf-8")
    text: str = Template(source, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True).render(values)
    return text
