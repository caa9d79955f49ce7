"""Rules pages that show the values in force."""

import re
from importlib.resources import files
from typing import Any

from tinkertable.common.unicode import isolated


def fill_rules(package: str, **values: Any) -> str:
    """The `rules.md` of a game's package, as a Jinja template. It may include another by "package/file"."""
    from jinja2 import Environment, FunctionLoader, StrictUndefined

    templates = Environment(
        loader=FunctionLoader(_source),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        # Otherwise the paragraph after an included file would run on from that file's last one.
        keep_trailing_newline=True,
    )
    templates.filters["plain"] = as_plain_words
    return templates.get_template(f"{package}/rules.md").render(values)


def filled_in(text: str, options: dict[str, Any]) -> str:
    """Braces around anything but an option's key are left alone."""
    return re.sub(
        r"\{([\w.]+)\}", lambda key: as_plain_words(str(options[key[1]])) if key[1] in options else key[0], text
    )


def _source(name: str) -> str:
    package, _, file = name.partition("/")
    return files(package).joinpath(file).read_text(encoding="utf-8")


def as_plain_words(words: str) -> str:
    """Users' words, with nothing that Markdown would act on, and in their own direction."""
    return isolated(re.sub(r"([\\`*_\[\]<>|&#~])", r"\\\1", " ".join(words.split())))
