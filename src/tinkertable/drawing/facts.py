"""A view in lines of words, for a game that has no picture."""

from typing import Any


def facts(view: dict[str, Any]) -> list[str]:
    return [f"{name[:1].upper()}{name[1:].replace('_', ' ')}: {_words(value)}" for name, value in view.items()]


def _words(value: Any, is_inside: bool = False) -> str:
    if isinstance(value, dict):
        parts = [f"{name} {_words(inner, True)}" for name, inner in value.items()]
    elif isinstance(value, list):
        parts = [_words(inner, True) for inner in value]
    else:
        return "–" if value is None else ("no", "yes")[value] if isinstance(value, bool) else str(value)
    return f"({', '.join(parts)})" if is_inside else ", ".join(parts) or "none"
