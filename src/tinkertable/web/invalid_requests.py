"""Why a request does not fit its route, in words that someone filling in a form can use."""

from collections.abc import Mapping
from typing import Any, TypeVar

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError

from tinkertable.common.errors import quoted

Model = TypeVar("Model", bound=BaseModel)

#: By the start of pydantic's name for the error.
_RULES = {
    "int_": "must be a whole number",
    "float_": "must be a number",
    "finite_number": "must be a number",
    "bool_": "must be true or false",
    "list_type": "must be a list",
    "string_type": "must be text",
    "string_too_long": "can have at most {max_length:,} characters",
    "too_long": "can have at most {max_length:,} entries",
    "greater_than_equal": "must be at least {ge:,}",
    "less_than_equal": "must be at most {le:,}",
    "literal_error": "must be {expected}",
    "missing": "is missing, and must be given",
    "json_invalid": "is not valid JSON",
}


def validated(model: type[Model], content: bytes) -> Model:
    """A request's body, refused as FastAPI would refuse it."""
    try:
        return model.model_validate_json(content)
    except ValidationError as error:
        raise RequestValidationError([{**one, "loc": ("body", *one["loc"])} for one in error.errors()]) from None


def in_words(error: Mapping[str, Any]) -> str:
    """The field is named as programs know it, and forms label theirs alike."""
    names = [part for part in error["loc"][1:] if isinstance(part, str)]
    subject = quoted(".".join(names)) if names else "The request"
    rule = next((rule for start, rule in _RULES.items() if error["type"].startswith(start)), None)
    if rule is None:
        return f"{subject} is not right: {error['msg'][:1].lower()}{error['msg'][1:]}."
    return f"{subject} {rule.format(**error.get('ctx', {}))}."
